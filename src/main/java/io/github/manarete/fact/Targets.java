package io.github.manarete.fact;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What was chosen for one word "target" (115.1).
 *
 * @param legal what may be chosen, which is checked again on resolution (608.2b)
 * @param ids the ids of the objects and players that were chosen
 * @param shares the amount announced for each, if something is divided among them (601.2d); otherwise empty
 */
public record Targets(Selector legal, List<Integer> ids, List<Integer> shares) {
    public Targets {
        ids = List.copyOf(ids);
        shares = List.copyOf(shares);
    }

    /** Keeps the targets whose ids pass the test, each with its share. */
    public Targets keep(IntPredicate test) {
        List<Integer> places = IntStream.range(0, ids.size())
                .filter(place -> test.test(ids.get(place)))
                .boxed()
                .toList();
        return new Targets(
                legal,
                places.stream().map(ids::get).toList(),
                shares.isEmpty() ? shares : places.stream().map(shares::get).toList());
    }
}
