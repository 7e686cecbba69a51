package io.github.manarete.internal.suite.checking;

import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** How many scenarios came to each outcome, and how many files could not be used. */
public record ResultCounts(Map<Outcome, Integer> counts, int unusable) {
    public static final ResultCounts NONE = new ResultCounts(Map.of(), 0);

    public ResultCounts plus(List<ScenarioResult> results) {
        Map<Outcome, Integer> sums = new EnumMap<>(Outcome.class);
        sums.putAll(counts);
        results.forEach(result -> sums.merge(result.outcome(), 1, Integer::sum));
        return new ResultCounts(Collections.unmodifiableMap(sums), unusable);
    }

    public ResultCounts plusUnusable() {
        return new ResultCounts(counts, unusable + 1);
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
