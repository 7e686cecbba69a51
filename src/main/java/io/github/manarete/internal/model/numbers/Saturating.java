package io.github.manarete.internal.model.numbers;

import java.util.stream.IntStream;

/** The game's numbers have no bound (107.1). Ours stop at {@link #MOST} or its negative, and never wrap round. */
public final class Saturating {
    public static final int MOST = Integer.MAX_VALUE;

    private Saturating() {}

    /** The nearest number within the bounds, which can always be negated. */
    public static int of(long value) {
        return (int) Math.max(-MOST, Math.min(MOST, value));
    }

    public static int plus(int first, int second) {
        return of((long) first + second);
    }

    public static int times(int first, int second) {
        return of((long) first * second);
    }

    public static int sum(IntStream values) {
        return of(values.asLongStream().sum());
    }
}
