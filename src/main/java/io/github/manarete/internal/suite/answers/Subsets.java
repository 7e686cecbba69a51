package io.github.manarete.internal.suite.answers;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Steps through the subsets of one size in order, taking of alike options only the oldest. */
final class Subsets {
    /** For each option, the place of the nearest earlier one that is like it, or -1. */
    private final int[] elder;

    /** Options of equal {@code kinds} are alike. */
    Subsets(int[] kinds) {
        elder = new int[kinds.length];
        Map<Integer, Integer> latest = new HashMap<>();
        for (int place = 0; place < kinds.length; place++) {
            elder[place] = latest.getOrDefault(kinds[place], -1);
            latest.put(kinds[place], place);
        }
    }

    List<Integer> first(int size) {
        return IntStream.range(0, size).boxed().toList();
    }

    Optional<List<Integer>> after(List<Integer> picks) {
        for (int kept = picks.size() - 1; kept >= 0; kept--) {
            Set<Integer> next = new LinkedHashSet<>(picks.subList(0, kept));
            for (int place = picks.get(kept) + 1; place < elder.length && next.size() < picks.size(); place++) {
                if (elder[place] < 0 || next.contains(elder[place])) {
                    next.add(place);
                }
            }
            if (next.size() == picks.size()) {
                return Optional.of(List.copyOf(next));
            }
        }
        return Optional.empty();
    }
}
