package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.state.Chain;
import io.github.manarete.internal.model.state.History;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What some continuous effects looked at as they applied. It does not change once the layers are worked out. */
@SuppressWarnings("ReferenceEquality") // Facts are immutable, so the same instance is the quick test for no change.
final class LayerReads {
    /** Beyond so many look-ups or events, it is quicker to take the whole table as read or as changed. */
    private static final int MOST = 64;

    private static final long HISTORY = Reads.of(History.class);

    private final Region objects = new Region();
    private List<Lookup> lookups = List.of();
    private List<String> eventKinds = List.of();

    /** The classes of which a fact about an object was read only in judging or changing that very object. */
    private List<Class<? extends Fact>> ownFacts = List.of();

    /** Those objects. More than {@link #MOST} stand for all. */
    private final Ids owners = new Ids();

    private long wholeTables;
    private long tables;

    private record Lookup(Class<? extends Fact> type, int id) {}

    Region objects() {
        return objects;
    }

    /** The tables other than that of objects. */
    long tables() {
        return tables;
    }

    boolean isEmpty() {
        return tables == 0 && objects.isEmpty();
    }

    void table(Class<? extends Fact> type) {
        wholeTables |= Reads.of(type);
        tables |= wholeTables;
    }

    void lookup(Class<? extends Fact> type, int id) {
        if (lookups.size() >= MOST) {
            table(type);
        } else {
            tables |= Reads.of(type);
            lookups = plus(lookups, new Lookup(type, id));
        }
    }

    void ownFact(Class<? extends Fact> type, int id) {
        tables |= Reads.of(type);
        ownFacts = plus(ownFacts, type);
        if (owners.size() <= MOST) {
            owners.add(id);
        }
    }

    void events(String kind) {
        tables |= HISTORY;
        eventKinds = plus(eventKinds, kind);
    }

    void addAll(LayerReads other) {
        objects.addAll(other.objects);
        other.lookups.forEach(lookup -> lookup(lookup.type(), lookup.id()));
        other.eventKinds.forEach(this::events);
        other.ownFacts.forEach(type -> ownFacts = plus(ownFacts, type));
        owners.addAll(other.owners);
        wholeTables |= other.wholeTables;
        tables |= other.tables;
    }

    boolean containsAll(LayerReads other) {
        return objects.containsAll(other.objects)
                && (other.wholeTables & ~wholeTables) == 0
                && lookups.containsAll(other.lookups)
                && eventKinds.containsAll(other.eventKinds)
                && ownFacts.containsAll(other.ownFacts)
                && (owners.size() > MOST || owners.containsAll(other.owners));
    }

    /** Whether all that was read is the same in a later state, but for objects and their own facts. */
    boolean holdFor(State earlier, State later) {
        if (later.same(tables, earlier)) {
            return true;
        }
        for (Lookup lookup : lookups) {
            if (later.find(lookup.type(), lookup.id()) != earlier.find(lookup.type(), lookup.id())) {
                return false;
            }
        }
        return later.same(wholeTables, earlier) && (eventKinds.isEmpty() || sameEvents(earlier, later));
    }

    /** The ids of the objects whose own facts were read, and differ in a later state. */
    List<Integer> ownersOfChanges(State earlier, State later) {
        if (ownFacts.isEmpty() || later.same(tables, earlier)) {
            return List.of();
        }
        List<Integer> found = new ArrayList<>(0);
        EachChange listener = fact -> {
            if (owners.size() > MOST || owners.contains(fact.id())) {
                found.add(fact.id());
            }
        };
        ownFacts.forEach(type -> later.compare(type, earlier, listener));
        return found;
    }

    /** The same as {@link #holdFor}, with the own facts too. */
    boolean allHoldFor(State earlier, State later) {
        return holdFor(earlier, later) && ownersOfChanges(earlier, later).isEmpty();
    }

    private boolean sameEvents(State earlier, State later) {
        Chain<Event> old = events(earlier);
        Chain<Event> rest = events(later);
        if (rest.size() > old.size() + MOST) {
            return false;
        }
        for (; rest.size() > old.size(); rest = rest.tail()) {
            if (eventKinds.contains(rest.head().kind())) {
                return false;
            }
        }
        return rest == old || old.isEmpty();
    }

    private static Chain<Event> events(State state) {
        return Objects.requireNonNullElse(state.find(History.class, Fact.ONLY), History.EMPTY)
                .events();
    }

    private static <T> List<T> plus(List<T> some, T one) {
        if (some.contains(one)) {
            return some;
        }
        List<T> more = some.isEmpty() ? new ArrayList<>(2) : some;
        more.add(one);
        return more;
    }
}
