package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Fact;
import io.github.manarete.fact.ObjectFact;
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
    public static final State EMPTY = new State(new Table<?>[0], new Class<?>[0]);

    private final Table<?>[] tables;

    /** The class of each table, to be searched without visiting the tables. Later states share it. */
    private final Class<?>[] types;

    /** How one state differs from an earlier one. */
    public interface Changes {
        void added(Fact fact);

        void replaced(Fact old, Fact fact);

        void removed(Fact fact);
    }

    private State(Table<?>[] tables, Class<?>[] types) {
        this.types = types;
        this.tables = tables;
    }

    public <T extends Fact> List<T> all(Class<T> type) {
        Table<T> table = table(type);
        return table == null ? List.of() : table;
    }

    public <T extends Fact> @Nullable T find(Class<T> type, int id) {
        Table<T> table = table(type);
        return table == null ? null : table.find(id);
    }

    /** Every table that holds a fact, in the order of their stable names. */
    public List<Table<?>> tables() {
        return Arrays.stream(tables)
                .filter(table -> !table.isEmpty())
                .sorted(Comparator.comparing(Table::type, StableNames.ORDER))
                .toList();
    }

    /** With this fact in place of any of its class and id. */
    public State with(Fact fact) {
        Table<?> table = table(fact.getClass());
        return replacing(table == null ? new Table<>(fact.getClass(), fact) : table.with(fact));
    }

    /** With exactly these facts of their class, which must be in the order of their ids. */
    public <T extends Fact> State withAll(Class<T> type, List<T> facts) {
        return replacing(new Table<>(type, facts.toArray(new Fact[0])));
    }

    public State without(Class<? extends Fact> type, int id) {
        Table<?> table = table(type);
        return table == null ? this : replacing(table.without(id));
    }

    /** The facts that end with this object. */
    public List<ObjectFact> factsAbout(int object) {
        List<ObjectFact> found = new ArrayList<>();
        for (Table<?> table : tables) {
            if (table.find(object) instanceof ObjectFact fact) {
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

    public void compare(State earlier, Changes listener) {
        for (int slot = 0; slot < tables.length; slot++) {
            Table<?> table = tables[slot];
            if (slot >= earlier.tables.length || earlier.tables[slot] != table) {
                Table<?> old = earlier.table(table.type());
                table.compare(old == null ? new Table<>(table.type()) : old, listener);
            }
        }
        for (int slot = 0; slot < earlier.tables.length; slot++) {
            Table<?> old = earlier.tables[slot];
            if ((slot >= tables.length || tables[slot].type() != old.type()) && table(old.type()) == null) {
                old.forEach(listener::removed);
            }
        }
    }

    @SuppressWarnings("unchecked") // A table is of the type that it names.
    private <T extends Fact> @Nullable Table<T> table(Class<T> type) {
        int slot = slotOf(type);
        return slot < tables.length ? (Table<T>) tables[slot] : null;
    }

    /** The next free slot if there is no such table. */
    private int slotOf(Class<?> type) {
        int slot = 0;
        while (slot < types.length && types[slot] != type) {
            slot++;
        }
        return slot;
    }

    private State replacing(Table<?> table) {
        int slot = slotOf(table.type());
        if (slot < tables.length && tables[slot] == table) {
            return this;
        }
        Table<?>[] changed = Arrays.copyOf(tables, Math.max(tables.length, slot + 1));
        changed[slot] = table;
        if (slot < types.length) {
            return new State(changed, types);
        }
        Class<?>[] more = Arrays.copyOf(types, slot + 1);
        more[slot] = table.type();
        return new State(changed, more);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof State that && tables().equals(that.tables()));
    }

    @Override
    public int hashCode() {
        return Arrays.stream(tables).mapToInt(Table::size).sum();
    }
}
