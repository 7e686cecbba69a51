package io.github.manarete.internal.drools.rulebase;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made once, when first wanted. If making it throws, the next call tries again. Thread-safe. */
final class Lazy<T> {
    private final Supplier<T> maker;
    private volatile @Nullable T value;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    T get() {
        T made = value;
        return made == null ? make() : made;
    }

    private synchronized T make() {
        T made = value;
        if (made == null) {
            made = maker.get();
            value = made;
        }
        return made;
    }
}
