package io.github.manarete.effect;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.CounterEffects.MINUS;
import static io.github.manarete.effect.CounterEffects.PLUS;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.internal.game.effects.AbleNodes;
import io.github.manarete.internal.game.effects.AdaptNodes;
import io.github.manarete.internal.game.effects.InstructedNodes;
import io.github.manarete.internal.game.effects.KeywordActionNodes;
import io.github.manarete.internal.game.effects.Totals;
import java.util.stream.Stream;

/** Keyword actions (701) that are made of simpler ones. Each ends with a {@link KeywordAction} event. */
public final class KeywordActions {
    /** The name under which the creature that was bolstered, amassed, blighted or earthbent is noted. */
    public static final String SUBJECT = "subject";

    /** The name under which the players who won a clash are noted. */
    public static final String CLASH_WINNER = KeywordActionNodes.CLASH_WINNER;

    private static final String CARDS = "keyword action's cards";

    private KeywordActions() {}

    /** One of these players performs a keyword action, such as {@code scry}. */
    public static EventPattern performing(Selector players, String action) {
        return new KeywordActionNodes.Performing(action, players, null);
    }

    /** A keyword action is performed by or on one of these objects, such as {@code explore}. */
    public static EventPattern performedOn(Selector objects, String action) {
        return new KeywordActionNodes.Performing(action, Selectors.players(), objects);
    }

    /** "Investigate": you create a Clue token (701.16a). */
    public static Effect investigate() {
        return announced("investigate", Tokens.create(1, "Clue"));
    }

    /** Rule 701.44. The event's amount is 1 for a land card, -1 for a nonland card and 0 for no card. */
    public static Effect explore(Selector permanents) {
        Selector card = noted(CARDS);
        Amount lands = Amounts.numberOf(Selectors.only(card, Filters.land()));
        return new KeywordActionNodes.OneByOne(
                permanents,
                new InstructedNodes.Exploring(Effect.of(
                        Flow.note(CARDS, Selectors.topOfLibrary(you(), number(1))),
                        Revealing.reveal(card),
                        Flow.ifElse(
                                Conditions.fits(card, Filters.land()),
                                ZoneEffects.returnToHand(card),
                                Effect.of(
                                        putCounters(each(), PLUS, 1),
                                        Flow.may(ZoneEffects.moveTo(Zone.GRAVEYARD, card)))),
                        new KeywordActionNodes.Announce(
                                "explore",
                                each(),
                                Arithmetic.sum(
                                        Arithmetic.product(lands, number(2)),
                                        Arithmetic.product(Amounts.numberOf(card), number(-1)))))));
    }

    /** Each of these "connives N": draw, discard, and a +1/+1 counter for each nonland card discarded (701.50). */
    public static Effect connive(Selector permanents, Amount count) {
        Amount fixed = Amounts.notedNumber("connive");
        return Effect.of(
                Flow.noteNumber("connive", count),
                Flow.onlyIf(
                        Conditions.atLeast(fixed, number(1)),
                        new KeywordActionNodes.OneByOne(
                                permanents,
                                Effect.of(
                                        LibraryEffects.draw(you(), fixed),
                                        discardNoted(fixed),
                                        putCounters(each(), PLUS, nonlandNoted()),
                                        new KeywordActionNodes.Announce("connive", each(), fixed)))));
    }

    /** "Recruit": you draw and discard a card, and create a Human Soldier token if it was no land (701.70a). */
    public static Effect recruit() {
        return announced(
                "recruit",
                LibraryEffects.draw(1),
                discardNoted(number(1)),
                Tokens.create(you(), nonlandNoted(), Tokens.token("1/1 white Human Soldier creature")));
    }

    private static Effect discardNoted(Amount count) {
        return Effect.of(
                Flow.note(CARDS, Selectors.chosenBy(you(), count, count, Revealing.handOf(you()))),
                ZoneEffects.discard(noted(CARDS)));
    }

    private static Amount nonlandNoted() {
        return Amounts.numberOf(Selectors.only(noted(CARDS), Filters.non(Filters.land())));
    }

    /**
     * "Amass Zombies N", or another subtype: +1/+1 counters on an Army of yours, which is created if you have none
     * (701.47a).
     */
    public static Effect amass(String subtype, Amount count) {
        Selector armies = all(creature(), Filters.ofType("Army"), youControl());
        return onSubject(
                "amass",
                count,
                Flow.onlyIf(
                        Conditions.untrue(Conditions.thereIs(armies)),
                        Tokens.create(1, "0/0 black " + subtype + " Army creature")),
                Flow.note(SUBJECT, Selectors.chosen(1, armies)),
                putCounters(noted(SUBJECT), PLUS, count),
                Lasting.affect(
                        Selectors.only(noted(SUBJECT), Filters.non(Filters.ofType(subtype))),
                        Lasting.indefinitely(),
                        Modifications.addTypes("— " + subtype)));
    }

    /** "Bolster N": +1/+1 counters on a creature of yours with the least toughness (701.39a). */
    public static Effect bolster(Amount count) {
        return onSubject(
                "bolster",
                count,
                Flow.note(SUBJECT, Selectors.chosen(1, new KeywordActionNodes.Frailest())),
                putCounters(noted(SUBJECT), PLUS, count));
    }

    /** "Blight N": -1/-1 counters on a creature that you control (701.68a). */
    public static Effect blight(Amount count) {
        return onSubject(
                "blight",
                count,
                Flow.note(
                        SUBJECT,
                        Selectors.chosen(1, all(creature(), youControl(), new AbleNodes.CanGetCounter(MINUS)))),
                putCounters(noted(SUBJECT), MINUS, count));
    }

    /** "Adapt N": +1/+1 counters on this permanent, if it has none (701.46a). */
    public static Effect adapt(Amount count) {
        return new AdaptNodes.Adapt(count);
    }

    /** The next time that each of these adapts this turn, it does so "as though it had no +1/+1 counters on it". */
    public static Effect adaptsAgain(Selector permanents) {
        return new AdaptNodes.Again(permanents);
    }

    /** Rule 701.37. The event's amount is the X that other abilities refer to. */
    public static Effect monstrosity(Amount count) {
        return Flow.onlyIf(
                Conditions.thereIs(Selectors.only(self(), Filters.non(Designating.designated(Designating.MONSTROUS)))),
                putCounters(self(), PLUS, count),
                Designating.designate(self(), Designating.MONSTROUS),
                new KeywordActionNodes.Announce("monstrosity", self(), count));
    }

    /** "Incubate N": you create an Incubator token with so many +1/+1 counters (701.53a). */
    public static Effect incubate(Amount count) {
        return Tokens.create(1, "Incubator", Entering.withCounters(PLUS, count));
    }

    /** "Learn": you may discard a card to draw one, or else take a Lesson from outside the game (701.48a). */
    public static Effect learn() {
        return announced(
                "learn",
                Flow.mayElse(
                        you(),
                        Effect.of(ZoneEffects.discard(you(), number(1)), LibraryEffects.draw(1)),
                        OutsideTheGame.wishFor(OutsideTheGame.outsideTheGame(Filters.ofType("Lesson")))));
    }

    /** Each of these "endures N": it gets so many +1/+1 counters, or its controller an N/N Spirit token (701.63). */
    public static Effect endure(Selector permanents, Amount count) {
        Amount fixed = Amounts.notedNumber("endure");
        return Effect.of(
                Flow.noteNumber("endure", count),
                Flow.onlyIf(
                        Conditions.atLeast(fixed, number(1)),
                        new KeywordActionNodes.OneByOne(
                                permanents,
                                Flow.mayElse(
                                        you(),
                                        putCounters(each(), PLUS, fixed),
                                        new KeywordActionNodes.CreateSpirit(fixed)))));
    }

    /** Rule 701.30b. The event's amount is 1 for a player who wins. */
    public static Effect clash() {
        Selector both = Selectors.players(Filters.anyOf(youControl(), Filters.among(noted(SUBJECT))));
        return Effect.of(
                Flow.note(SUBJECT, Selectors.chosen(1, Selectors.opponents())),
                Revealing.reveal(Selectors.topOfLibrary(both, number(1))),
                new KeywordActionNodes.Clash(both));
    }

    /** "If you win", after {@link #clash} (701.30d). */
    public static Condition wonTheClash() {
        return Conditions.fits(noted(CLASH_WINNER), youControl());
    }

    /** "Collect evidence N": you exile cards of at least that total mana value from your graveyard (701.59a). */
    public static Effect collectEvidence(Amount total) {
        return announced(
                "collect evidence",
                ZoneEffects.exile(Totals.atLeast(
                        total, Amounts.manaValueOf(each()), Selectors.cardsIn(Zone.GRAVEYARD, youControl()))));
    }

    /** "Forage": you exile three cards from your graveyard or sacrifice a Food (701.61a). */
    public static Effect forage() {
        return announced(
                "forage",
                new KeywordActionNodes.Either(
                        "exile",
                        ZoneEffects.exile(Selectors.chosen(3, Selectors.cardsIn(Zone.GRAVEYARD, youControl()))),
                        "sacrifice",
                        ZoneEffects.sacrificeA(Filters.ofType("Food"))));
    }

    /** Rule 701.66a, once the land has been targeted. */
    public static Effect earthbend(Selector land, Amount count) {
        Selector it = noted(SUBJECT);
        return onSubject(
                "earthbend",
                count,
                Flow.note(SUBJECT, land),
                Lasting.affect(
                        it,
                        Lasting.indefinitely(),
                        Modifications.addTypes("Land Creature"),
                        Modifications.setSize(0, 0),
                        Modifications.grant("haste")),
                putCounters(it, PLUS, count),
                Lasting.delayed(
                        "When that land dies or is put into exile",
                        Replacements.leavingFor(it, Zone.GRAVEYARD, Zone.EXILE),
                        ZoneEffects.putOntoBattlefield(Selectors.became(Selectors.thatObject()), Entering.tapped())));
    }

    /** These effects, and then the event that says that you have performed the action. */
    static Effect announced(String action, Effect... effects) {
        return Effect.of(Effect.of(effects), new KeywordActionNodes.Announce(action, Selectors.both(), number(0)));
    }

    private static Effect onSubject(String action, Amount amount, Effect... effects) {
        return Effect.of(Effect.of(effects), new KeywordActionNodes.Announce(action, noted(SUBJECT), amount));
    }

    /** Says that you have performed the keyword action, for abilities that trigger on it. It does nothing else. */
    public static Effect announceAction(String action, Selector about, Amount amount) {
        return new KeywordActionNodes.Announce(action, about, amount);
    }

    /** The creatures with the least toughness among those that you control, from which bolster picks (701.39a). */
    public static Selector yoursWithLeastToughness() {
        return new KeywordActionNodes.Frailest();
    }

    /** "Exert" each of these: it won't untap during your next untap step (701.43a). */
    public static Effect exert(Selector permanents) {
        return Effect.of(
                TurnEffects.doesntUntapInYourNextUntapStep(permanents),
                new KeywordActionNodes.Announce("exert", permanents, Amounts.number(1)));
    }

    /**
     * "Detain" each of these: until your next turn it can't attack or block, nor can its abilities be activated
     * (701.35a).
     */
    public static Effect detain(Selector permanents) {
        Selector detained = Selectors.each();
        return Flow.forEach(
                permanents,
                Stream.of(
                                CombatRules.cantAttack(detained),
                                CombatRules.cantBlock(detained),
                                Spellcasting.cantActivate(Selectors.players(), Filters.among(detained), true))
                        .map(rule -> Lasting.establish(rule, Lasting.untilYourNextTurn()))
                        .toArray(Effect[]::new));
    }
}
