package io.github.manarete.internal.suite.names;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gives each of several wishes a different one of the places that it would accept. */
public final class Matching {
    private final List<List<Integer>> acceptable;
    private final Map<Integer, Integer> holders = new HashMap<>();
    private final Integer[] places;

    private Matching(List<List<Integer>> acceptable) {
        this.acceptable = acceptable;
        this.places = new Integer[acceptable.size()];
    }

    /** A place for each wish, the earliest that it accepts unless another wish needs it; empty if that cannot be. */
    public static Optional<List<Integer>> of(List<List<Integer>> acceptable) {
        Matching matching = new Matching(acceptable);
        for (int wish = 0; wish < acceptable.size(); wish++) {
            if (!matching.place(wish, new HashSet<>())) {
                return Optional.empty();
            }
        }
        return Optional.of(List.of(matching.places));
    }

    /** The places of the things that pass the test. */
    public static <T> List<Integer> placesWhere(List<T> things, Predicate<? super T> test) {
        return IntStream.range(0, things.size())
                .filter(place -> test.test(things.get(place)))
                .boxed()
                .toList();
    }

    private boolean place(int wish, Set<Integer> moved) {
        List<Integer> wanted = acceptable.get(wish);
        for (int place : wanted) {
            if (!holders.containsKey(place)) {
                return take(wish, place);
            }
        }
        for (int place : wanted) {
            int holder = holders.getOrDefault(place, wish);
            // A wish that accepts just the same places has nowhere else to go.
            if (moved.add(place) && !acceptable.get(holder).equals(wanted) && place(holder, moved)) {
                return take(wish, place);
            }
        }
        return false;
    }

    private boolean take(int wish, int place) {
        holders.put(place, wish);
        places[wish] = place;
        return true;
    }
}
