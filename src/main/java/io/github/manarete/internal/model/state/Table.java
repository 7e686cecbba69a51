package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Fact;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/** The facts of one class, as an immutable list in the order of their ids. */
@SuppressWarnings("unchecked") // The rows are of its type.
public final class Table<T extends Fact> extends AbstractList<T> implements RandomAccess {
    private final Class<T> type;
    private final Rows rows;
    private final int size;

    private Table(Class<T> type, Rows rows) {
        this.type = type;
        this.rows = rows;
        this.size = rows.size();
    }

    public static <T extends Fact> Table<T> empty(Class<T> type) {
        return new Table<>(type, Rows.EMPTY);
    }

    /** @param facts in the order of their ids */
    public static <T extends Fact> Table<T> of(Class<T> type, List<T> facts) {
        return facts instanceof Table<T> table ? table : new Table<>(type, Rows.of(facts.toArray(new Object[0])));
    }

    public Class<T> type() {
        return type;
    }

    Rows rows() {
        return rows;
    }

    @Override
    public T get(int index) {
        return (T) rows.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }

    public @Nullable T find(int id) {
        return (T) rows.find(id);
    }

    /** With this fact, which must be of its class, in place of any with its id. */
    public Table<T> with(Fact fact) {
        return new Table<>(type, rows.with(fact));
    }

    /** The same instance if it has no such fact. */
    @SuppressWarnings("ReferenceEquality") // The quick test for no change.
    public Table<T> without(int id) {
        Rows fewer = rows.without(id);
        return fewer == rows ? this : new Table<>(type, fewer);
    }

    /** Tells the listener how the rows of an earlier table became these. */
    public void compare(Table<?> earlier, State.Changes listener) {
        rows.compare(earlier.rows, listener);
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private Object[] leaf = rows.leafAt(0);
            private int inLeaf;
            private int index;

            @Override
            public boolean hasNext() {
                return index < size;
            }

            @Override
            public T next() {
                if (inLeaf == leaf.length) {
                    if (index == size) {
                        throw new NoSuchElementException();
                    }
                    leaf = rows.leafAt(index);
                    inLeaf = 0;
                }
                index++;
                return (T) leaf[inLeaf++];
            }
        };
    }

    @Override
    public Spliterator<T> spliterator() {
        return Spliterators.spliterator(iterator(), size, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }
}
