package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.List;

/** Works out the cards in libraries and sideboards, where some abilities also function (604.3, 113.6c). */
@SuppressWarnings("ReferenceEquality") // Cards are immutable, so the same instance is the quick test for no change.
final class Piles {
    private final State state;
    private final Board board;
    private final Glossary glossary;
    private final List<ContinuousEffect> everywhere;
    private final Region changedObjects = new Region();
    private final List<Pile> piles = new ArrayList<>();
    private State before = State.EMPTY;

    /** Takes what the effects from everywhere read now. */
    private final LayerReads shared = new LayerReads();

    private LayerReads sharedEarlier = shared;
    private long tables;

    /**
     * @param shared what the effects that reach into libraries read
     * @param tables all the tables that were read, other than that of objects
     */
    record Outcome(List<Pile> piles, List<ContinuousEffect> everywhere, LayerReads shared, long tables) {
        /** Whether all that was read, other than objects, is the same in a later state. */
        boolean holdFor(State earlier, State later) {
            return later.same(tables, earlier)
                    || (shared.allHoldFor(earlier, later)
                            && piles.stream()
                                    .flatMap(pile -> pile.readers().stream())
                                    .allMatch(reader -> reader.read().allHoldFor(earlier, later)));
        }
    }

    /** @param readers the cards whose own abilities read more than themselves */
    private record Pile(Zone zone, int player, List<GameObject> cards, List<Reader> readers) {}

    /** @param below how many cards lie under it */
    private record Reader(int below, LayerReads read) {}

    Piles(LayerUpdate.Outcome objects, Board game, Glossary glossary) {
        this.state = objects.state();
        this.board = new LayeredBoard(game, objects);
        this.glossary = glossary;
        this.everywhere = objects.origins().everywhere();
    }

    /** Works out every card. */
    State afresh() {
        return workOut(List.of());
    }

    /** Works out the cards that are new or stale since an earlier outcome, which was for the given state. */
    State from(Outcome earlier, State then) {
        before = then;
        if (!everywhere.isEmpty()
                || earlier.piles().stream().anyMatch(pile -> !pile.readers().isEmpty())) {
            state.compare(GameObject.class, then, (EachChange) fact -> changedObjects.add((GameObject) fact));
        }
        if (!everywhere.equals(earlier.everywhere()) || stale(earlier.shared())) {
            return afresh();
        }
        sharedEarlier = earlier.shared();
        return workOut(earlier.piles());
    }

    /** What to start from next time. */
    Outcome outcome() {
        LayerReads read = sharedEarlier;
        if (!read.containsAll(shared)) {
            read = shared;
            read.addAll(sharedEarlier);
        }
        return new Outcome(piles, everywhere, read, tables | read.tables());
    }

    private State workOut(List<Pile> old) {
        State layered = state;
        for (Library library : state.all(Library.class)) {
            List<GameObject> cards = workOut(Zone.LIBRARY, library.id(), library.cards(), old);
            layered = cards == library.cards() ? layered : layered.with(new Library(library.id(), cards));
        }
        for (Sideboard sideboard : state.all(Sideboard.class)) {
            List<GameObject> cards = workOut(Zone.SIDEBOARD, sideboard.id(), sideboard.cards(), old);
            layered = cards == sideboard.cards() ? layered : layered.with(sideboard.with(cards));
        }
        return layered;
    }

    /** The same list if no card changes. */
    private List<GameObject> workOut(Zone zone, int player, List<GameObject> cards, List<Pile> olds) {
        Pile pile = new Pile(zone, player, List.of(), List.of());
        for (Pile old : olds) {
            pile = old.zone() == zone && old.player() == player ? old : pile;
        }
        if (pile.cards() != cards || pile.readers().stream().anyMatch(reader -> stale(reader.read()))) {
            pile = renewed(pile, cards);
        }
        piles.add(pile);
        pile.readers().forEach(reader -> tables |= reader.read().tables());
        return pile.cards();
    }

    private Pile renewed(Pile old, List<GameObject> cards) {
        List<ContinuousEffect> effects = old.zone() == Zone.LIBRARY ? everywhere : List.of();
        int fresh = fresh(cards, old.cards());
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < fresh; place++) {
            if (!effects.isEmpty() || !plain(cards.get(place))) {
                places.add(place);
            }
        }
        List<Reader> readers = new ArrayList<>(0);
        for (Reader reader : old.readers()) {
            int place = cards.size() - 1 - reader.below();
            if (place >= fresh && stale(reader.read())) {
                places.add(place);
            } else if (place >= fresh) {
                readers.add(reader);
            }
        }
        List<GameObject> now = cards;
        for (int place : places) {
            LayerPass pass =
                    new LayerPass(PartlyLayeredBoard.beside(board, Layers.printed(cards.get(place))), glossary, true);
            effects.forEach(effect -> pass.add(effect, new Origin(effect, shared)));
            GameObject defined = pass.run().get(0);
            Origin own = pass.origin(0);
            if (own != null && !own.read().isEmpty()) {
                readers.add(new Reader(cards.size() - 1 - place, own.read()));
            }
            if (!defined.equals(cards.get(place))) {
                now = now == cards ? new ArrayList<>(cards) : now;
                now.set(place, defined);
            }
        }
        return new Pile(old.zone(), old.player(), now == cards ? cards : List.copyOf(now), readers);
    }

    private boolean stale(LayerReads read) {
        return read.objects().containsAny(changedObjects) || !read.allHoldFor(before, state);
    }

    /** How many cards are on top of those that the pile has in common with the bottom of the old one. */
    private static int fresh(List<GameObject> pile, List<GameObject> old) {
        int fresh = pile == old ? 0 : pile.size();
        for (int place = old.size(); fresh > 0 && place > 0 && pile.get(fresh - 1) == old.get(place - 1); place--) {
            fresh--;
        }
        return fresh;
    }

    /** Whether it is as printed, and nothing of its own could change that. */
    private static boolean plain(GameObject card) {
        return !definesItself(card)
                && (card.characteristics()
                                .equals(card.card().definition().faces().get(0))
                        || card.equals(Layers.printed(card)));
    }

    /** Whether a static ability of its own generates a continuous effect where it is. */
    private static boolean definesItself(GameObject card) {
        List<AbilityDefinition> abilities = card.abilities();
        for (int index = 0; index < abilities.size(); index++) {
            if (abilities.get(index).behavior() instanceof Behavior.Continuous behavior
                    && (behavior.characteristicDefining()
                            || abilities.get(index).zones().contains(card.zone()))) {
                return true;
            }
        }
        return false;
    }
}
