package io.github.manarete.internal.scenario.checking;

import io.github.manarete.internal.scenario.running.Outcome;
import io.github.manarete.internal.scenario.running.Result;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** How many scenarios came to each outcome, and how many files could not be used. */
public record Totals(Map<Outcome, Integer> counts, int unusable) {
    public static final Totals NONE = new Totals(Map.of(), 0);

    public Totals plus(List<Result> results) {
        Map<Outcome, Integer> sums = new EnumMap<>(Outcome.class);
        sums.putAll(counts);
        results.forEach(result -> sums.merge(result.outcome(), 1, Integer::sum));
        return new Totals(Collections.unmodifiableMap(sums), unusable);
    }

    public Totals plusUnusable() {
        return new Totals(counts, unusable + 1);
    }

    public int count(Outcome outcome) {
        return counts.getOrDefault(outcome, 0);
    }

    public int scenarios() {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    public boolean allPassed() {
        return count(Outcome.PASSED) == scenarios();
    }
}
