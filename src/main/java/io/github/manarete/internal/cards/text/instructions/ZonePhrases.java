package io.github.manarete.internal.cards.text.instructions;

import static io.github.manarete.effect.Abilities.replacement;
import static io.github.manarete.effect.Chances.atRandom;
import static io.github.manarete.effect.Events.because;
import static io.github.manarete.effect.Faces.exileFaceDown;
import static io.github.manarete.effect.Filters.among;
import static io.github.manarete.effect.Filters.controlledBy;
import static io.github.manarete.effect.Filters.ownedBy;
import static io.github.manarete.effect.Instead.goesInsteadTo;
import static io.github.manarete.effect.Instead.wouldMove;
import static io.github.manarete.effect.Lasting.exileUntil;
import static io.github.manarete.effect.Lasting.meanwhile;
import static io.github.manarete.effect.LibraryEffects.shuffle;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.Revealing.handOf;
import static io.github.manarete.effect.Selectors.anywhere;
import static io.github.manarete.effect.Selectors.both;
import static io.github.manarete.effect.Selectors.cardsIn;
import static io.github.manarete.effect.Selectors.chosenBy;
import static io.github.manarete.effect.Selectors.controllerOf;
import static io.github.manarete.effect.Selectors.only;
import static io.github.manarete.effect.Selectors.ownerOf;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.those;
import static io.github.manarete.effect.Selectors.you;
import static io.github.manarete.effect.ZoneEffects.counter;
import static io.github.manarete.effect.ZoneEffects.destroy;
import static io.github.manarete.effect.ZoneEffects.destroyWithoutRegeneration;
import static io.github.manarete.effect.ZoneEffects.discard;
import static io.github.manarete.effect.ZoneEffects.exile;
import static io.github.manarete.effect.ZoneEffects.putIntoLibrary;
import static io.github.manarete.effect.ZoneEffects.sacrifice;

import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.cards.text.bind.Amendment;
import io.github.manarete.internal.cards.text.bind.Description;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Script;
import io.github.manarete.internal.cards.text.bind.Selection;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.bind.Variable;
import io.github.manarete.internal.cards.text.bind.Verb;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.Lists;
import io.github.manarete.internal.game.effects.AbleNodes;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Destroying, exiling, sacrificing, discarding, countering and otherwise moving objects. */
public final class ZonePhrases {

    private ZonePhrases() {}

    public static void define(Grammar g) {
        places(g);
        Phrase<Mention> permanents =
                narrowed(g, (d, kind) -> kind.and(controlledBy(d.actor())).and(new AbleNodes.CanBeSacrificed()));
        Phrase<Effect> move =
                new Phrase<Effect>().add("# #", g.objects, g.destination, (d, objects, to) -> to.apply(objects));
        g.action
                .add("destroy* #", g.objects, (d, objects) -> d.results()
                        .moving(
                                objects,
                                Verb.DESTROYED,
                                d.amended(Amendment.NO_REGENERATION)
                                        ? destroyWithoutRegeneration(objects.acted())
                                        : destroy(objects.acted())))
                .add("exile* #", g.objects, (d, objects) -> exiling(d, objects, exile(objects.acted())))
                .add(
                        "exile* # face down",
                        g.objects,
                        (d, objects) -> exiling(d, objects, exileFaceDown(objects.acted())))
                .add(
                        "exile* # #",
                        g.objects,
                        g.duration.beginning(word -> word.text().equals("until")),
                        (d, objects, until) -> exiling(d, objects, exileUntil(objects.acted(), until)))
                .add(
                        "exile* # #",
                        g.objects,
                        // A part of its own and so no set phrase, since the same words can say which object is meant.
                        new Phrase<Effect>()
                                .add(
                                        "with # # counter* on it",
                                        g.count,
                                        g.counter,
                                        (d, count, kind) -> putCounters(those(), kind, count)),
                        (d, objects, counters) -> Effect.of(exiling(d, objects, exile(objects.acted())), counters))
                .add("sacrifice* #", permanents, (d, objects) -> {
                    d.face().provides(Link.SACRIFICED);
                    return d.results().moving(objects, Verb.SACRIFICED, sacrifice(d.actors(), objects.acted()));
                })
                .add("(put*|return*) #", move)
                .add(
                        "(put*|return*) #",
                        move.later().map(Discourse::clause).joinedBy("and"),
                        (d, moves) -> Script.sequence(moves))
                .add("(put*|return*) # #", g.destination.later(), g.objects, (d, to, objects) -> to.in(d)
                        .apply(objects))
                .add(
                        "shuffle* # into (your|their|his or her) library*",
                        g.objects,
                        (d, objects) -> shuffleIn(d, objects, d.actors()))
                .add(
                        "shuffle* # into (its owner 's|their owners ') library*",
                        g.objects,
                        (d, objects) -> shuffleIn(d, objects, both()));
        g.objectAction.add(
                "(is|are) shuffled into (its owner 's|their owners ') library*",
                d -> shuffleIn(d, d.subject(), both()));
        g.players
                .add("the (owner) of #", g.definite, (d, object) -> d.mentions()
                        .add(Mention.player(ownerOf(object.known()), Mention.Role.OTHER, false)))
                .add("the controller of #", g.definite, (d, object) -> d.mentions()
                        .add(Mention.player(controllerOf(object.known()), Mention.Role.OTHER, false)));
        Phrase<Effect> ban = new Phrase<Effect>()
                .add(
                        "(it|they|(that|the) creature|(those|the) creatures|(a creature|creatures) destroyed this way)"
                                + " can't be regenerated",
                        d -> {
                            d.amendAll(Amendment.NO_REGENERATION);
                            return Effect.NOTHING;
                        });
        g.rider.add("#", ban, (d, nothing) -> UnaryOperator.identity());
        g.clause.add("#", ban);
        discarding(g);
        countering(g);
    }

    /** @param named the players whose libraries are shuffled even if nothing goes there (701.24c, 701.24d) */
    private static Effect shuffleIn(Discourse d, Mention objects, Selector named) {
        Variable.Things kept = d.variables().things();
        Selector owners =
                ownerOf(objects.role() == Mention.Role.GROUP || objects.plural() ? objects.acted() : objects.known());
        return Effect.of(
                kept.set(named.equals(owners) || named.equals(both()) ? owners : both(owners, named)),
                d.results().moving(objects, Verb.SHUFFLED, putIntoLibrary(objects.acted(), 0)),
                shuffle(kept.value()));
    }

    static Effect exiling(Discourse d, Mention objects, Effect move) {
        return d.results().linking(d.results().moving(objects, Verb.EXILED, move));
    }

    /** Objects of which a selection is among only those that the player has. */
    static Phrase<Mention> narrowed(Grammar g, Phrase.Of1<Description, Description> theirs) {
        return Lists.of(g, g.selection.map((d, selection) -> selection.of(theirs.of(d, selection.description()))));
    }

    /** An object that is said to be in a zone. If it is the card itself, the ability functions there (113.6m). */
    private static void places(Grammar g) {
        Phrase<Zone> zone = new Phrase<Zone>()
                .is("(your|its owner 's|a) graveyard", Zone.GRAVEYARD)
                .is("your hand", Zone.HAND)
                .is("exile", Zone.EXILE)
                .is("the command zone", Zone.COMMAND);
        Phrase<Mention> known = new Phrase<Mention>()
                .add("#", g.self)
                .add(
                        "#",
                        g.definite.having(words ->
                                List.of("it", "that", "them", "those").contains(words.get(0)) && words.size() < 3));
        g.definite.add("# from #", known, zone.worded(), (d, card, place) -> {
            Zone from = place.value();
            if (card.acted().equals(self())) {
                d.functionsIn(from);
            } else if (place.words().contains("your")) {
                return card.actingOn(only(card.acted(), among(cardsIn(from, ownedBy(you())))));
            }
            return card.actingOn(only(card.acted(), among(cardsIn(from))));
        });
    }

    private static void discarding(Grammar g) {
        Phrase.Of1<Description, Description> inHand =
                (d, kind) -> kind.placeless() ? kind.in(Zone.HAND).and(ownedBy(d.actor())) : kind;
        Phrase<Mention> cards = new Phrase<Mention>()
                .add(
                        "all the cards in (your|their) hand",
                        d -> d.pinned(Mention.of(handOf(d.actor()), Mention.Role.GROUP, true, Set.of(Sort.CARD))))
                .ofActor()
                .add(
                        "all #",
                        g.description,
                        (d, kind) -> d.pinned(
                                Mention.of(inHand.of(d, kind).selector(), Mention.Role.GROUP, true, kind.nouns())))
                .add("#", narrowed(g, inHand))
                .add(
                        "#",
                        g.quantityOf("card*").mentioning("for", "equal", "plus"),
                        (d, count) ->
                                d.picked(chosenBy(d.actor(), count, count, handOf(d.actor())), true, Set.of(Sort.CARD)))
                .add(
                        "# at random",
                        g.selection,
                        (d, selection) -> atRandomFrom(d, selection.of(inHand.of(d, selection.description()))));
        g.action.add("discard* #", cards, (d, objects) -> {
            if (objects.acted().equals(self()) && d.inCost()) {
                d.functionsIn(Zone.HAND);
            }
            d.face().provides(Link.DISCARDED);
            return d.results().moving(objects, Verb.DISCARDED, discard(objects.acted()));
        });
        g.objects
                .add("# (at random|chosen at random)", g.selection, ZonePhrases::atRandomFrom)
                .add(
                        "# at random (from|in) # #",
                        g.selection,
                        g.whose,
                        new Phrase<Zone>().is("graveyard", Zone.GRAVEYARD).is("hand", Zone.HAND),
                        (d, selection, owner, zone) -> atRandomFrom(
                                d, selection.of(selection.description().in(zone).and(ownedBy(owner.known())))));
    }

    private static Mention atRandomFrom(Discourse d, Selection selection) {
        Misreading.unless(selection.fewest().equals(selection.most()), "how many is not fixed");
        return d.picked(
                atRandom(selection.most(), selection.description().selector()),
                selection.several(),
                selection.description().nouns());
    }

    private static Amendment counteredTo(Zone zone) {
        return switch (zone) {
            case EXILE -> Amendment.COUNTERED_TO_EXILE;
            case HAND -> Amendment.COUNTERED_TO_HAND;
            default -> Amendment.COUNTERED_TO_LIBRARY;
        };
    }

    private static void countering(Grammar g) {
        g.action.add("counter* #", g.definite, (d, spells) -> {
            Effect countering = d.results().moving(spells.called(Sort.SPELL), Verb.COUNTERED, counter(spells.acted()));
            for (Zone zone : List.of(Zone.EXILE, Zone.HAND, Zone.LIBRARY)) {
                if (d.amended(counteredTo(zone))) {
                    countering = meanwhile(
                            replacement(
                                    d.text(),
                                    because(
                                            ZoneChange.Reason.COUNTERED,
                                            wouldMove(anywhere(), Zone.STACK, Zone.GRAVEYARD)),
                                    goesInsteadTo(zone)),
                            countering);
                }
            }
            return countering;
        });
        Phrase<Zone> instead = new Phrase<Zone>()
                .is("exile it instead of putting it into its owner 's graveyard", Zone.EXILE)
                .is("put it into its owner 's hand instead of into that player 's graveyard", Zone.HAND)
                .is("put it on top of its owner 's library instead of into that player 's graveyard", Zone.LIBRARY);
        g.rider.add("if that spell is countered this way , #", instead, (d, zone) -> {
            d.amend(counteredTo(zone));
            return UnaryOperator.identity();
        });
    }
}
