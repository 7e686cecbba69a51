package io.github.manarete.internal.cards.text.abilities;

import static io.github.manarete.effect.Amounts.castWithX;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.numberOf;
import static io.github.manarete.effect.Amounts.thatMuch;
import static io.github.manarete.effect.Arithmetic.compare;
import static io.github.manarete.effect.Chances.flipping;
import static io.github.manarete.effect.CombatEvents.anything;
import static io.github.manarete.effect.CombatEvents.attackWith;
import static io.github.manarete.effect.CombatEvents.isAttacked;
import static io.github.manarete.effect.Conditions.untrue;
import static io.github.manarete.effect.Conditions.yourTurn;
import static io.github.manarete.effect.CounterEffects.eachCounter;
import static io.github.manarete.effect.Events.activating;
import static io.github.manarete.effect.Events.because;
import static io.github.manarete.effect.Events.committingACrime;
import static io.github.manarete.effect.Events.countersPutOn;
import static io.github.manarete.effect.Events.event;
import static io.github.manarete.effect.Events.eventBy;
import static io.github.manarete.effect.Events.expending;
import static io.github.manarete.effect.Events.fullyUnlocking;
import static io.github.manarete.effect.Events.moving;
import static io.github.manarete.effect.Events.tappingForMana;
import static io.github.manarete.effect.Filters.allOf;
import static io.github.manarete.effect.Filters.castFrom;
import static io.github.manarete.effect.Filters.controlledBy;
import static io.github.manarete.effect.Filters.isToken;
import static io.github.manarete.effect.Filters.non;
import static io.github.manarete.effect.Filters.ownedBy;
import static io.github.manarete.effect.Filters.targeting;
import static io.github.manarete.effect.Filters.targetingOnly;
import static io.github.manarete.effect.KeywordActions.performedOn;
import static io.github.manarete.effect.KeywordActions.performing;
import static io.github.manarete.effect.Past.firstDrawOfDrawStep;
import static io.github.manarete.effect.Past.timesThisTurn;
import static io.github.manarete.effect.Past.tookPartThisTurn;
import static io.github.manarete.effect.Replacements.putBy;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.anywhere;
import static io.github.manarete.effect.Selectors.cardsIn;
import static io.github.manarete.effect.Selectors.only;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.thatObject;
import static io.github.manarete.effect.Selectors.thatPlayer;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.Combat;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.CompleteDungeon;
import io.github.manarete.fact.event.Cycled;
import io.github.manarete.fact.event.DieRolled;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.LandPlayed;
import io.github.manarete.fact.event.LoseGame;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.fact.event.Shuffle;
import io.github.manarete.fact.event.SpellCopied;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.cards.text.bind.Amendment;
import io.github.manarete.internal.cards.text.bind.Description;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Topic;
import io.github.manarete.internal.cards.text.bind.TriggerEvent;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.CastOrigins;
import io.github.manarete.internal.game.effects.SearchNodes;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What players do in a trigger condition. */
public final class PlayerEvents {
    private PlayerEvents() {}

    public static void define(Grammar g) {
        casting(g);
        Phrase<Class<? extends Event>> deed = new Phrase<Class<? extends Event>>()
                .is("sacrifice*", Sacrifice.class)
                .is("discard*", Discard.class)
                .is("play*", LandPlayed.class)
                .is("cycle*", Cycled.class)
                .is("cycle* or discard*", Discard.class);
        g.playerEvent
                .add("# #", deed, g.watched, (d, kind, what) -> {
                    Misreading.unless(kind != LandPlayed.class || what.is(Noun.LAND), "a card could be cast too");
                    TriggerEvent happening = TriggerEvent.ofPlayer(event(kind, who(d), what.acted()))
                            .together(what.plural());
                    TriggerPhrases.mention(d, what, List.of(TriggerEvent.ofObject(happening.events())), false);
                    boolean self = what.role() == Mention.Role.SELF;
                    if (self && kind == Cycled.class) {
                        d.quantities().announceX(thatMuch());
                    }
                    if (self && kind == Discard.class) {
                        d.mentions().add(Mention.of(self(), Mention.Role.SELF, false, Set.of()));
                        return TriggerEvent.ofPlayer(
                                        because(ZoneChange.Reason.DISCARDED, event(PutInto.class, who(d), self())))
                                .in(Zone.GRAVEYARD, Zone.EXILE);
                    }
                    return self && kind == Cycled.class ? happening.in(Zone.GRAVEYARD, Zone.EXILE) : happening;
                })
                .add(
                        "# life",
                        new Phrase<Class<? extends Event>>()
                                .is("gain*", GainLife.class)
                                .is("lose*", LoseLife.class),
                        (d, kind) -> {
                            d.quantities().thatMuchIs(Amounts::thatMuch);
                            return TriggerEvent.ofPlayer(eventBy(kind, who(d)));
                        })
                .add(
                        "draw* a card except the first one (you|they) draw in each of (your|their) draw steps",
                        d -> TriggerEvent.ofPlayer(eventBy(Draw.class, who(d))).provided(untrue(firstDrawOfDrawStep())))
                .ofSubject()
                .add("lose* the game", d -> TriggerEvent.ofPlayer(eventBy(LoseGame.class, who(d))))
                .add(
                        "activate* an ability # that isn't a mana ability",
                        new Phrase<Selector>().add("of #", g.party).is("", anything()),
                        (d, sources) -> TriggerEvent.ofPlayer(activating(who(d), sources, "")))
                .add(
                        "activate* (a|an) # ability",
                        Phrase.of("boast|exhaust|ninjutsu"),
                        (d, keyword) -> TriggerEvent.ofPlayer(activating(who(d), anything(), keyword)))
                .add("create* #", g.watched, (d, tokens) -> {
                    // A copy of a permanent spell comes from the stack, and is not created (111.13).
                    TriggerEvent happening = TriggerEvent.ofObject(moving(
                                    only(tokens.acted(), isToken(), ownedBy(who(d))), Zone.NOWHERE, Zone.BATTLEFIELD))
                            .together(tokens.plural());
                    TriggerPhrases.mention(d, tokens, List.of(happening), false);
                    return happening;
                });
        cardsAndChance(g);
    }

    private static void cardsAndChance(Grammar g) {
        g.playerEvent
                .add("draw* a card", d -> TriggerEvent.ofPlayer(eventBy(Draw.class, who(d))))
                .add(
                        "draw* (your|their) # card (each turn|in a turn)",
                        g.ordinal,
                        (d, nth) -> nth(
                                TriggerEvent.ofPlayer(eventBy(Draw.class, who(d))),
                                eventBy(Draw.class, thatPlayer()),
                                nth))
                .ofSubject()
                .add(
                        "#",
                        new Phrase<String>()
                                .is("(scry|scries)", "scry")
                                .is("surveil*", "surveil")
                                .is("proliferate*", "proliferate")
                                .is("investigate*", "investigate")
                                .is("clash*", "clash")
                                .is("forage*", "forage")
                                .is("airbend*", "airbend")
                                .is("collect* evidence", "collect evidence")
                                .is("discover*", "discover"),
                        (d, action) -> {
                            if (action.equals("clash") && d.subject().role() == Mention.Role.YOU) {
                                d.remember(Topic.CLASH, d.subject());
                            }
                            return TriggerEvent.ofPlayer(performing(who(d), action));
                        })
                .add(
                        "search* (your|their) library",
                        d -> TriggerEvent.ofPlayer(new SearchNodes.OwnLibrarySearch(who(d))))
                .ofSubject()
                .add("shuffle* (your|their) library", d -> TriggerEvent.ofPlayer(eventBy(Shuffle.class, who(d))))
                .ofSubject()
                .add(
                        "# a [coin] flip",
                        new Phrase<Boolean>().is("win*", true).is("lose*", false),
                        (d, won) -> TriggerEvent.ofPlayer(flipping(who(d), won)))
                .add("roll* one or more dice", d -> {
                    d.remember(Topic.ROLL, d.subject());
                    return TriggerEvent.ofPlayer(eventBy(DieRolled.class, who(d)))
                            .together(true);
                })
                .add("exert* #", g.watched, (d, what) -> {
                    TriggerEvent happening =
                            TriggerEvent.ofObject(performedOn(only(what.acted(), controlledBy(who(d))), "exert"));
                    TriggerPhrases.mention(d, what, List.of(happening), false);
                    return happening;
                })
                .add("commit* a crime", d -> TriggerEvent.ofPlayer(committingACrime(who(d))))
                .add("complete* a dungeon", d -> TriggerEvent.ofPlayer(eventBy(CompleteDungeon.class, who(d))))
                .add("expend #", g.number, (d, mana) -> {
                    Misreading.unless(d.subject().role() == Mention.Role.YOU, "only your own spending is counted");
                    return TriggerEvent.ofPlayer(expending(mana));
                })
                .add("fully unlock a room", d -> TriggerEvent.ofPlayer(fullyUnlocking(who(d))))
                .add(
                        "tap* # for #",
                        g.watched,
                        new Phrase<Optional<ManaType>>()
                                .is("mana", Optional.empty())
                                .is("{c}", Optional.of(ManaType.C)),
                        (d, what, type) -> {
                            ObjectEvents.tappedForMana(d);
                            TriggerEvent happening =
                                    TriggerEvent.ofPlayer(tappingForMana(who(d), what.acted(), type.orElse(null)));
                            TriggerPhrases.mention(d, what, List.of(TriggerEvent.ofObject(happening.events())), false);
                            return happening;
                        });
        counters(g);
        attacking(g);
    }

    private static void counters(Grammar g) {
        g.playerEvent
                .add(
                        "put* (a|an) # counter on #",
                        g.counter.orElse(""),
                        g.watched,
                        (d, kind, what) -> ObjectEvents.counted(
                                d, what, eachCounter(putBy(who(d), false, countersPutOn(what.acted(), kind)))))
                .add("put* one or more # counters on #", g.counter.orElse(""), g.watched, (d, kind, what) -> {
                    TriggerEvent happening = TriggerEvent.ofObject(
                                    putBy(who(d), false, countersPutOn(what.acted(), kind)))
                            .together(what.plural());
                    d.quantities().thatMuchIs(Amounts::thatMuch);
                    TriggerPhrases.mention(d, what, List.of(happening), false);
                    return happening;
                });
    }

    private static Selector who(Discourse d) {
        return d.subject().known();
    }

    private static TriggerEvent nth(TriggerEvent happening, EventPattern counted, int nth) {
        return happening.provided(compare(timesThisTurn(counted), Arithmetic.Comparison.EQUAL, number(nth)));
    }

    private static void casting(Grammar g) {
        Phrase<Filter> place = CastOrigins.placeWhileCasting();
        Phrase<Filter> from = new Phrase<Filter>()
                .add("from #", place)
                .add("from anywhere other than #", place, (d, origin) -> non(origin))
                .is("", allOf());
        Phrase<Selector> spell = new Phrase<Selector>().add("# #", g.description, from, (d, kind, origin) -> {
            Misreading.unless(kind.of(Zone.STACK), "it is no spell");
            if (kind.kinds().stream()
                    .anyMatch(one -> one.filters().contains(targeting(self()))
                            || one.filters().contains(targetingOnly(self())))) {
                // What the spell targets has been named too, and may be "it".
                d.self();
            }
            d.mentions().add(Mention.of(thatObject(), Mention.Role.CAUSE, false, kind.nouns()));
            return kind.and(origin).selector();
        });
        g.playerEvent
                .add(
                        "cast* (a|an|another) #",
                        spell,
                        (d, spells) -> TriggerEvent.ofPlayer(event(Cast.class, who(d), spells)))
                .add("next cast (a|an) #", spell, (d, spells) -> {
                    d.amend(Amendment.NEXT_TIME);
                    return TriggerEvent.ofPlayer(event(Cast.class, who(d), spells));
                })
                .add(
                        "(copy|copies) (a|an) #",
                        spell,
                        (d, spells) -> TriggerEvent.ofPlayer(event(SpellCopied.class, who(d), spells)))
                .add(
                        "cast* (your|their) # # (each turn|in a turn)",
                        g.ordinal,
                        spell,
                        (d, nth, spells) -> nth(
                                TriggerEvent.ofPlayer(event(Cast.class, who(d), spells)),
                                event(Cast.class, thatPlayer(), spells),
                                nth))
                .ofSubject()
                .add("cast* your first # during each opponent 's turn", spell, (d, spells) -> nth(
                                TriggerEvent.ofPlayer(event(Cast.class, who(d), spells)),
                                event(Cast.class, thatPlayer(), spells),
                                1)
                        .provided(untrue(yourTurn())))
                .ofSubject()
                .add("cast #", g.self, (d, self) -> {
                    if (d.face().hasX()) {
                        d.quantities().announceX(castWithX());
                    }
                    return TriggerEvent.ofPlayer(event(Cast.class, who(d), self()))
                            .in(Zone.STACK);
                });
        g.event.add(
                "you cast or copy (a|an) #",
                spell,
                (d, spells) -> List.of(
                        TriggerEvent.ofPlayer(event(Cast.class, you(), spells)),
                        TriggerEvent.ofPlayer(event(SpellCopied.class, you(), spells))));
        // The place is that of the land too.
        Filter fromYourHand = allOf(ownedBy(you()), tookPartThisTurn(moving(anywhere(), Zone.HAND, Zone.BATTLEFIELD)));
        g.event.is(
                "you play a land or cast a spell from anywhere other than your hand",
                List.of(
                        TriggerEvent.ofPlayer(event(LandPlayed.class, you(), anywhere(non(fromYourHand)))),
                        TriggerEvent.ofPlayer(event(
                                Cast.class,
                                you(),
                                cardsIn(Zone.STACK, non(allOf(castFrom(Zone.HAND), ownedBy(you()))))))));
    }

    private static void attacking(Grammar g) {
        // Once for each player who is attacked, and not for their planeswalkers (508.3e).
        Phrase<Selector> whom = new Phrase<Selector>()
                .is("you", you())
                .add(
                        "#",
                        new Phrase<Selector>().is("a player", players()).is("an opponent", opponents()),
                        (d, attacked) -> {
                            Misreading.unless(
                                    d.subject().role() == Mention.Role.YOU, "that player could be either of them");
                            d.mentions().add(Mention.player(Combat.theAttacked(), Mention.Role.CAUSE, false));
                            return attacked;
                        });
        g.playerEvent
                .add("attack* #", whom, (d, at) -> TriggerEvent.ofPlayer(isAttacked(at, all(controlledBy(who(d))))))
                .add("attack* # with # #", whom, g.quantifier, g.description, (d, at, bound, kind) -> {
                    Description own = kind.and(controlledBy(who(d)));
                    d.mentions().add(Mention.of(thatObject(), Mention.Role.CAUSE, true, kind.nouns()));
                    return TriggerEvent.ofPlayer(isAttacked(at, own.selector()))
                            .provided(bound.on(numberOf(own.and(Combat.attacking(Combat.theAttacked()))
                                    .selector())));
                });
        g.playerEvent
                .add("attack*", d -> attack(d, all(), anything()))
                .add("attack* with # #", g.quantifier, g.description, (d, bound, kind) -> {
                    Selector attackers = kind.and(controlledBy(who(d)))
                            .and(Combat.attacking())
                            .selector();
                    d.mentions().add(Mention.of(thatObject(), Mention.Role.CAUSE, true, kind.nouns()));
                    d.quantities().thatMuchIs(() -> numberOf(thatObject()));
                    return attack(d, kind.selector(), anything()).provided(bound.on(numberOf(attackers)));
                });
    }

    private static TriggerEvent attack(Discourse d, Selector creatures, Selector at) {
        return TriggerEvent.ofPlayer(attackWith(only(creatures, controlledBy(who(d))), at));
    }
}
