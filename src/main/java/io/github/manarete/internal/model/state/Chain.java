package io.github.manarete.internal.model.state;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable list that shares its tail, so that adding to the front and keeping the old list are both free. */
public final class Chain<T> implements Iterable<T> {
    private final @Nullable T head;
    private final @Nullable Chain<T> tail;
    private final int size;

    private Chain(@Nullable T head, @Nullable Chain<T> tail) {
        this.head = head;
        this.tail = tail;
        this.size = tail == null ? 0 : tail.size + 1;
    }

    public static <T> Chain<T> empty() {
        return new Chain<>(null, null);
    }

    public static <T> Chain<T> of(List<? extends T> items) {
        return Chain.<T>empty().pushAll(items);
    }

    public Chain<T> push(T item) {
        return new Chain<>(item, this);
    }

    /** With these in front, in their order. */
    public Chain<T> pushAll(List<? extends T> items) {
        Chain<T> chain = this;
        for (int index = items.size() - 1; index >= 0; index--) {
            chain = chain.push(items.get(index));
        }
        return chain;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int size() {
        return size;
    }

    public T head() {
        return Objects.requireNonNull(head, "an empty chain has no head");
    }

    public Chain<T> tail() {
        return Objects.requireNonNull(tail, "an empty chain has no tail");
    }

    public List<T> toList() {
        List<T> items = new ArrayList<>(size);
        forEach(items::add);
        return items;
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private Chain<T> rest = Chain.this;

            @Override
            public boolean hasNext() {
                return !rest.isEmpty();
            }

            @Override
            public T next() {
                if (rest.isEmpty()) {
                    throw new NoSuchElementException();
                }
                T item = rest.head();
                rest = rest.tail();
                return item;
            }
        };
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A shared tail need not be compared.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Chain<?> that) || that.size != size) {
            return false;
        }
        Chain<?> theirs = that;
        for (Chain<T> ours = this; ours != theirs && !ours.isEmpty(); ours = ours.tail()) {
            if (!ours.head().equals(theirs.head())) {
                return false;
            }
            theirs = theirs.tail();
        }
        return true;
    }

    @Override
    public int hashCode() {
        return 31 * size + Objects.hashCode(head);
    }

    @Override
    public String toString() {
        return toList().toString();
    }
}
