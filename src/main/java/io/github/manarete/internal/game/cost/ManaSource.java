package io.github.manarete.internal.game.cost;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Something that can be used for mana once, in one of several ways: a permanent's {T}, or one use of another ability.
 *
 * @param number tells it from the other sources of a payment
 */
record ManaSource(int number, List<Yield> yields) {
    /** Painless before costly, and the least flexible first, so that the most stays possible afterwards. */
    static final Comparator<ManaSource> PREFERENCE = Comparator.comparing(
                    (ManaSource source) -> !source.yields.get(0).plain())
            .thenComparing(source -> source.yields.get(0).ability().object().creature())
            .thenComparingInt(source -> source.yields.size())
            .thenComparingInt(ManaSource::number);

    boolean filters() {
        return yields.stream().anyMatch(Yield::filters);
    }

    ManaSource keeping(Predicate<Yield> test) {
        return new ManaSource(number, yields.stream().filter(test).toList());
    }

    /** The most that one use makes of what the measure counts. */
    int most(ToIntFunction<Yield> measure) {
        int most = 0;
        for (Yield way : yields) {
            most = Math.max(most, measure.applyAsInt(way));
        }
        return most;
    }
}
