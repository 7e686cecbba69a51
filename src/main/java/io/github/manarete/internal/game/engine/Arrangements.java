package io.github.manarete.internal.game.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Subsets, orders and divisions, one at a time: each is made from the one before, so there may be any number. */
public final class Arrangements {
    private Arrangements() {}

    /** The subsets of 0 to count - 1 with a size in the range, smallest first. */
    public static Stream<List<Integer>> subsets(int count, int min, int max) {
        int most = Math.min(max, count);
        return min > most ? Stream.empty() : from(upTo(min), subset -> nextSubset(subset, count, most));
    }

    static Stream<List<Integer>> orders(int count) {
        return from(upTo(count), Arrangements::nextOrder);
    }

    /** The ways to write a total as count numbers that are 0 or more. */
    static Stream<List<Integer>> divisions(int count, int total) {
        // Stars and bars: each subset places the count - 1 bars.
        return subsets(total + count - 1, count - 1, count - 1).map(bars -> IntStream.range(0, count)
                .mapToObj(part -> (part == count - 1 ? total + count - 1 : bars.get(part))
                        - (part == 0 ? 0 : bars.get(part - 1) + 1))
                .toList());
    }

    private static Stream<List<Integer>> from(
            List<Integer> first, Function<List<Integer>, Optional<List<Integer>>> next) {
        return Stream.iterate(Optional.of(first), Optional::isPresent, last -> last.flatMap(next))
                .map(Optional::orElseThrow);
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static Optional<List<Integer>> nextSubset(List<Integer> subset, int count, int most) {
        int size = subset.size();
        for (int place = size - 1; place >= 0; place--) {
            if (subset.get(place) < count - size + place) {
                List<Integer> next = new ArrayList<>(subset.subList(0, place));
                IntStream.range(0, size - place).map(step -> step + 1).forEach(next::add);
                for (int later = place; later < size; later++) {
                    next.set(later, next.get(later) + subset.get(place));
                }
                return Optional.of(next);
            }
        }
        return size < most ? Optional.of(upTo(size + 1)) : Optional.empty();
    }

    private static Optional<List<Integer>> nextOrder(List<Integer> order) {
        int pivot = order.size() - 2;
        while (pivot >= 0 && order.get(pivot) > order.get(pivot + 1)) {
            pivot--;
        }
        if (pivot < 0) {
            return Optional.empty();
        }
        int larger = order.size() - 1;
        while (order.get(larger) < order.get(pivot)) {
            larger--;
        }
        List<Integer> next = new ArrayList<>(order);
        Collections.swap(next, pivot, larger);
        Collections.reverse(next.subList(pivot + 1, next.size()));
        return Optional.of(next);
    }
}
