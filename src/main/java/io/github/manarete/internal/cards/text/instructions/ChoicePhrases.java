package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.thatMuch;
import static io.github.manarete.effect.Arithmetic.greatest;
import static io.github.manarete.effect.Chances.flipCoins;
import static io.github.manarete.effect.Chances.flipUntilYouLose;
import static io.github.manarete.effect.Chances.lostTheFlip;
import static io.github.manarete.effect.Chances.onResult;
import static io.github.manarete.effect.Chances.result;
import static io.github.manarete.effect.Chances.rollDice;
import static io.github.manarete.effect.Chances.wonTheFlip;
import static io.github.manarete.effect.Combat.becomeMonarch;
import static io.github.manarete.effect.Combat.theMonarch;
import static io.github.manarete.effect.Conditions.allTrue;
import static io.github.manarete.effect.Conditions.anyTrue;
import static io.github.manarete.effect.Conditions.atLeast;
import static io.github.manarete.effect.Conditions.fits;
import static io.github.manarete.effect.Conditions.untrue;
import static io.github.manarete.effect.Faces.becomeDayOrNight;
import static io.github.manarete.effect.Faces.itIsDay;
import static io.github.manarete.effect.Faces.itIsNight;
import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Filters.non;
import static io.github.manarete.effect.Filters.ofChosenColor;
import static io.github.manarete.effect.Filters.ofChosenType;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.Flow.chooseColor;
import static io.github.manarete.effect.Flow.chooseCreatureType;
import static io.github.manarete.effect.Flow.chooseWord;
import static io.github.manarete.effect.Flow.gather;
import static io.github.manarete.effect.Flow.link;
import static io.github.manarete.effect.Flow.note;
import static io.github.manarete.effect.KeywordActions.wonTheClash;
import static io.github.manarete.effect.Past.spellsCastLastTurn;
import static io.github.manarete.effect.Past.turnNumber;
import static io.github.manarete.effect.Revealing.chooseCardName;
import static io.github.manarete.effect.Revealing.withTheChosenName;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.you;
import static io.github.manarete.effect.TurnAbilities.skips;
import static io.github.manarete.effect.TurnEffects.endTheTurn;
import static io.github.manarete.effect.TurnEffects.extraCombat;
import static io.github.manarete.effect.TurnEffects.extraCombatAndMain;
import static io.github.manarete.effect.TurnEffects.extraCombatAndMainAfterThisMain;
import static io.github.manarete.effect.TurnEffects.extraTurns;
import static io.github.manarete.effect.TurnEffects.skipNext;
import static io.github.manarete.effect.TurnEffects.skipNextTurn;

import io.github.manarete.effect.Selectors;
import io.github.manarete.effect.TurnEffects;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Notes;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.cards.text.bind.Amendment;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Property;
import io.github.manarete.internal.cards.text.bind.Script;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.bind.Verb;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import io.github.manarete.internal.game.effects.ChanceNodes;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Choosing, coins and dice, and extra and skipped turns. */
public final class ChoicePhrases {
    private static final Amount ONE = number(1);

    private static final String CHOSEN = "all chosen";

    private ChoicePhrases() {}

    private static List<String> creatureTypesBut(Discourse d, TypeWord other) {
        List<String> types =
                new ArrayList<>(d.face().defined().glossary().subtypes().of(CardType.CREATURE));
        types.remove(other.singular());
        if (types.equals(Subtypes.of(CardType.CREATURE))) {
            // The standard list as it stands would mean every creature type, the one left out too.
            Collections.rotate(types, 1);
        }
        return List.copyOf(types);
    }

    public static void define(Grammar g) {
        g.action
                .add("choose* #", g.objects.later(), (d, words) -> {
                    d.remember(Topic.CHOOSING, Mention.player(d.actors(), Mention.Role.OTHER, false));
                    Mention objects = words.in(d);
                    d.forget(Topic.CHOOSING);
                    return chosen(d, objects);
                })
                .add("choose* #", g.players.beginning(word -> word.text().equals("target")), ChoicePhrases::chosen)
                .add("choose* a color", d -> keeping(d, Link.COLOR, chooseColor()))
                .add(
                        "choose* a color other than #",
                        g.color,
                        (d, other) -> keeping(
                                d,
                                Link.COLOR,
                                chooseWord(
                                        Notes.COLOR,
                                        Stream.of(Color.values())
                                                .filter(color -> color != other)
                                                .map(Color::word)
                                                .toList())))
                .add(
                        "choose* #",
                        g.color.joinedBy("or"),
                        (d, colors) -> keeping(
                                d,
                                Link.COLOR,
                                chooseWord(
                                        Notes.COLOR,
                                        colors.stream().map(Color::word).toList())));
        typesAndNames(g);
    }

    private static void typesAndNames(Grammar g) {
        g.action
                .add("choose* a creature type", d -> keeping(d, Link.TYPE, chooseCreatureType()))
                .add(
                        "choose* a card type",
                        d -> keeping(
                                d,
                                Link.TYPE,
                                chooseWord(
                                        Notes.TYPE,
                                        Stream.of(CardType.values())
                                                .map(type -> type.name().toLowerCase(Locale.ROOT))
                                                .toList())))
                .add("choose* #", TypeWord.phrase().joinedBy("or"), (d, types) -> {
                    Misreading.unless(types.stream().noneMatch(TypeWord::plural), "they are objects");
                    return keeping(
                            d,
                            Link.TYPE,
                            chooseWord(
                                    Notes.TYPE,
                                    types.stream().map(TypeWord::singular).toList()));
                })
                .add(
                        "choose* a creature type other than #",
                        TypeWord.phrase(),
                        (d, other) -> keeping(d, Link.TYPE, chooseWord(Notes.TYPE, creatureTypesBut(d, other))))
                .add(
                        "choose* a land type",
                        d -> keeping(d, Link.TYPE, chooseWord(Notes.TYPE, Subtypes.of(CardType.LAND))))
                .add(
                        "choose* a basic land type",
                        d -> keeping(d, Link.TYPE, chooseWord(Notes.TYPE, Subtypes.BASIC_LAND)))
                .add(
                        "choose* a # name",
                        g.description.having(words -> words.contains("card")),
                        (d, kind) -> keeping(d, Link.NAME, chooseCardName(you(), kind.filter())))
                .add(
                        "choose* #",
                        new Phrase<Selector>().is("an opponent", opponents()).is("a player", players()),
                        (d, among) -> {
                            d.mentions().add(Mention.player(Link.PLAYER.value(), Mention.Role.OTHER, false));
                            return keeping(d, Link.PLAYER, note(Link.PLAYER.note(), Selectors.chosen(1, among)));
                        });
        whatWasChosen(g);
    }

    private static void whatWasChosen(Grammar g) {

        g.qualifier
                .add("not chosen this way", d -> {
                    d.amend(Amendment.ALL_CHOSEN);
                    return non(among(noted(CHOSEN)));
                })
                .add("chosen this way", d -> {
                    d.amend(Amendment.ALL_CHOSEN);
                    return among(noted(CHOSEN));
                });
        g.qualifier
                .add("with (the chosen|that) name", d -> {
                    d.face().needs(Link.NAME);
                    return withTheChosenName();
                })
                .add("of that color", d -> {
                    d.face().needs(Link.COLOR);
                    return ofChosenColor();
                })
                .add("of the (creature type) of your choice", d -> {
                    d.script().prepare(chooseCreatureType());
                    return ofChosenType();
                })
                .add("of the color of your choice", d -> {
                    d.script().prepare(chooseColor());
                    return ofChosenColor();
                });
        chance(g);
        turns(g);
    }

    private static Effect chosen(Discourse d, Mention things) {
        d.mentions().add(things.called(Verb.CHOSEN));
        if (things.role() == Mention.Role.OTHER) {
            // Where each player chooses, this gathers what they all chose.

            return d.amended(Amendment.ALL_CHOSEN) ? gather(CHOSEN, things.acted()) : Effect.NOTHING;
        }
        return Effect.NOTHING;
    }

    /** The object keeps what was chosen if its other abilities speak of it (607.2d). */
    private static Effect keeping(Discourse d, Link link, Effect choice) {
        return d.face().provides(link) && !d.face().instantOrSorcery()
                ? Effect.of(d.byActor(choice), link(link.note()))
                : d.byActor(choice);
    }

    private static void chance(Grammar g) {
        Phrase<Integer> die = new Phrase<>();
        List.of(4, 6, 8, 10, 12, 20, 100).forEach(sides -> die.is("d" + sides, sides));
        die.is("six-sided die", 6);
        g.action
                .add(
                        "flip* # coin*",
                        g.count,
                        (d, count) -> d.amended(Amendment.HEADS_OR_TAILS)
                                ? new ChanceNodes.Propose(d.actor(), 0, count, number(0), true)
                                : flipCoins(d.actor(), count))
                .is("flip a coin until you lose a flip", flipUntilYouLose())
                .add("roll* a #", die, (d, sides) -> roll(d, sides, number(0)))
                .add("roll* a # and add #", die, g.amount, (d, sides, bonus) -> roll(d, sides, bonus));
        g.simpleCondition
                .is("you win the flip", wonTheFlip())
                .is("you lose the flip", lostTheFlip())
                .add(
                        "it comes up #",
                        new Phrase<Condition>().is("heads", wonTheFlip()).is("tails", lostTheFlip()),
                        (d, side) -> {
                            d.amend(Amendment.HEADS_OR_TAILS);
                            return side;
                        })
                .add(
                        "you (win|won)",
                        d -> d.remembered(Topic.CLASH).isPresent() ? atLeast(thatMuch(), ONE) : wonTheClash());
        g.amount.add("(the|that) result", d -> d.remembered(Topic.ROLL).isPresent() ? thatMuch() : result());
        g.each.is("flip* you won", result());
        Phrase<int[]> range = new Phrase<int[]>()
                .add("#", g.number, (d, only) -> new int[] {only, only})
                .add("# — #", g.number, g.number, (d, low, high) -> new int[] {low, high})
                .add("# +", g.number, (d, low) -> new int[] {low, Integer.MAX_VALUE});
        Phrase<Effect> row = new Phrase<Effect>()
                .add(
                        "¦ # ¦ #",
                        range,
                        g.instructions,
                        (d, numbers, effect) -> onResult(numbers[0], numbers[1], effect));
        g.body.add(
                "# # #",
                g.instructions.later(),
                row.later(),
                row.later().repeated(),
                (d, first, top, rest) -> d.withOwnTargets(same -> {
                    Effect rolling = first.in(d);
                    List<Effect> rows = d.forks()
                            .oneOf(Stream.concat(Stream.of(top), rest.stream()).toList());
                    return Effect.of(rolling, Script.sequence(rows));
                }));
    }

    private static void turns(Grammar g) {
        Phrase<Step> step = new Phrase<Step>()
                .is("untap step", Step.UNTAP)
                .is("draw step", Step.DRAW)
                .is("upkeep step", Step.UPKEEP)
                .is("combat phase", Step.BEGIN_COMBAT);
        g.action
                .add(
                        "(gain control of|control) # during (that player 's|their) next turn",
                        g.players.beginning(word -> word.text().equals("target")),
                        (d, player) -> {
                            Misreading.unless(
                                    d.doer().role() == Mention.Role.YOU && !player.plural(),
                                    "it is not you who control one player");
                            return TurnEffects.controlNextTurn(player.acted());
                        })
                .add("take* # extra turn* after this one", g.count, (d, count) -> extraTurns(d.actors(), count))
                .add("skip* (your|their) next turn", d -> skipNextTurn(d.actors()))
                .ofActor()
                .add("skip* (your|their) next #", step, (d, next) -> skipNext(next, d.actors()))
                .ofActor()
                .is("end the turn", endTheTurn())
                .add("become* the monarch", d -> becomeMonarch(d.actor()));
        g.playerProperty
                .add("skip* (your|their) #", step, (d, skipped) -> Property.rule(who -> skips(skipped, who)))
                .ofSubject();
        g.rule.add("skip your #", step, (d, skipped) -> skips(skipped, you()));
        g.clause
                .is(
                        "(after this [combat] phase , there is an additional combat phase|there is an additional combat phase after this phase)",
                        extraCombat())
                .is(
                        "after this phase , there is an additional combat phase followed by an additional main phase",
                        extraCombatAndMain())
                .is(
                        "after this main phase , there is an additional combat phase followed by an additional main phase",
                        extraCombatAndMainAfterThisMain())
                .add("it becomes #", Phrase.of("day|night"), (d, time) -> becomeDayOrNight(time.equals("night")));
        g.simpleCondition
                .is("it ('s|is) day", itIsDay())
                .is("it ('s|is) night", itIsNight())
                .is("it ('s|is) neither day nor night", untrue(anyTrue(itIsDay(), itIsNight())))
                .is(
                        "no spells were cast last turn",
                        allTrue(atLeast(turnNumber(), number(2)), untrue(atLeast(spellsCastLastTurn(players()), ONE))))
                .add(
                        "a player cast # spells last turn",
                        g.quantifier,
                        (d, bound) -> bound.on(greatest(spellsCastLastTurn(each()), players())))
                .is("(you're|you are) the monarch", fits(theMonarch(), youControl()));
    }

    private static Effect roll(Discourse d, int sides, Amount bonus) {
        d.forget(Topic.ROLL);
        return rollDice(d.actor(), ONE, sides, bonus);
    }
}
