package io.github.manarete.fact;

/** A number that is worked out when it is needed. Make these with {@code Amounts}. */
public interface Amount {
    /** The number as it is now, for this spell or ability. */
    int value(Scope scope);

    /**
     * A plain number.
     *
     * @param number its value
     */
    record Fixed(int number) implements Amount {
        @Override
        public int value(Scope scope) {
            return number;
        }
    }
}
