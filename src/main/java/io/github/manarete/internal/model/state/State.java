package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Blocker;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.ObjectFact;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.RingBearer;
import io.github.manarete.fact.Sideboard;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Stickers;
import io.github.manarete.fact.Turn;
import io.github.manarete.internal.model.records.StableNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All the lasting facts of a game. It is immutable, so a snapshot is a reference and forks share nothing that changes.
 */
@SuppressWarnings("ReferenceEquality") // The same instance is the quick test for no change.
public final class State {
    public static final State EMPTY = new State(new Table<?>[0]);

    /** The classes that have the same slot in every state, those that are read most coming first. */
    private static final Class<?>[] COMMON = {
        GameObject.class,
        Turn.class,
        Player.class,
        Status.class,
        LastingEffect.class,
        GameOver.class,
        StackObject.class,
        History.class,
        Counters.class,
        Attachment.class,
        Designations.class,
        Library.class,
        LastKnown.class,
        Memory.class,
        ManaPool.class,
        Attacker.class,
        Blocker.class,
        Sideboard.class,
        RingBearer.class,
        Stickers.class
    };

    /** Those of the common classes, which may be null, and then the others as they came. */
    private final @Nullable Table<?>[] tables;

    /** How one state differs from an earlier one. */
    public interface Changes {
        void added(Fact fact);

        void replaced(Fact old, Fact fact);

        void removed(Fact fact);
    }

    private State(@Nullable Table<?>[] tables) {
        this.tables = tables;
    }

    public <T extends Fact> List<T> all(Class<T> type) {
        Table<T> table = table(type);
        return table == null ? List.of() : table;
    }

    /** The table of a class if there is one, noting that it was read. */
    @SuppressWarnings("unchecked") // A table is of the type that it names.
    public <T extends Fact> @Nullable Table<T> read(Class<T> type, Reads reads) {
        int common = commonSlot(type);
        reads.add(1L << common);
        return (Table<T>) at(slotFrom(common, type));
    }

    public <T extends Fact> @Nullable T find(Class<T> type, int id) {
        Table<T> table = table(type);
        return table == null ? null : table.find(id);
    }

    /** Every table that holds a fact, in the order of their stable names. */
    public List<Table<?>> tables() {
        return Arrays.stream(tables)
                .filter(table -> table != null && !table.isEmpty())
                .sorted(Comparator.comparing(Table::type, StableNames.ORDER))
                .toList();
    }

    /** With this fact in place of any of its class and id. */
    public State with(Fact fact) {
        Table<?> table = table(fact.getClass());
        return replacing((table == null ? Table.empty(fact.getClass()) : table).with(fact));
    }

    /** With exactly these facts of their class, which must be in the order of their ids. */
    public <T extends Fact> State withAll(Class<T> type, List<T> facts) {
        return replacing(Table.of(type, facts));
    }

    public State without(Class<? extends Fact> type, int id) {
        Table<?> table = table(type);
        return table == null ? this : replacing(table.without(id));
    }

    /** The facts that end with this object. */
    public List<ObjectFact> factsAbout(int object) {
        List<ObjectFact> found = new ArrayList<>();
        for (Table<?> table : tables) {
            if (table != null && table.find(object) instanceof ObjectFact fact) {
                found.add(fact);
            }
        }
        found.sort(Comparator.comparing(Object::getClass, StableNames.ORDER));
        return found;
    }

    /** Whether the facts of this class are untouched since the earlier state. */
    public boolean same(Class<? extends Fact> type, State earlier) {
        return table(type) == earlier.table(type);
    }

    /** Tells how the facts of one class differ from those of an earlier state. */
    public <T extends Fact> void compare(Class<T> type, State earlier, Changes listener) {
        Table<T> now = table(type);
        Table<T> old = earlier.table(type);
        if (now != old) {
            Objects.requireNonNullElseGet(now, () -> Table.empty(type))
                    .compare(Objects.requireNonNullElseGet(old, () -> Table.empty(type)), listener);
        }
    }

    /** Whether the whole tables of a {@link Reads mask} are untouched since the earlier state. Parts are ignored. */
    public boolean same(long mask, State earlier) {
        for (long left = this == earlier ? 0 : mask & (2L << COMMON.length) - 1; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            int last = slot == COMMON.length ? Math.max(tables.length, earlier.tables.length) - 1 : slot;
            for (; slot <= last; slot++) {
                if (at(slot) != earlier.at(slot)) {
                    return false;
                }
            }
        }
        return true;
    }

    @SuppressWarnings("unchecked") // A table is of the type that it names.
    private <T extends Fact> @Nullable Table<T> table(Class<T> type) {
        return (Table<T>) at(slotOf(type));
    }

    /** The slot that it has in every state; for the classes that have none, the first after those. */
    static int commonSlot(Class<?> type) {
        int slot = 0;
        while (slot < COMMON.length && COMMON[slot] != type) {
            slot++;
        }
        return slot;
    }

    /** The next free slot if there is no such table. */
    private int slotOf(Class<?> type) {
        return slotFrom(commonSlot(type), type);
    }

    private int slotFrom(int common, Class<?> type) {
        int slot = common;
        while (slot >= COMMON.length
                && slot < tables.length
                && Objects.requireNonNull(tables[slot]).type() != type) {
            slot++;
        }
        return slot;
    }

    private @Nullable Table<?> at(int slot) {
        return slot < tables.length ? tables[slot] : null;
    }

    private State replacing(Table<?> table) {
        int slot = slotOf(table.type());
        if (slot < tables.length && tables[slot] == table) {
            return this;
        }
        @Nullable Table<?>[] changed = Arrays.copyOf(tables, Math.max(tables.length, slot + 1));
        changed[slot] = table;
        return new State(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof State that && tables().equals(that.tables()));
    }

    @Override
    public int hashCode() {
        return Arrays.stream(tables)
                .mapToInt(table -> table == null ? 0 : table.size())
                .sum();
    }
}
