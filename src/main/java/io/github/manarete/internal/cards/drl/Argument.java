package io.github.manarete.internal.cards.drl;

import io.github.manarete.internal.model.records.RecordShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How to guess one argument from what a factory made of it.
 *
 * @param sample the argument that the factory was tried with; it is the only guess if there are no spots
 * @param verbatim whether the one spot holds the argument as it was given, or the only item of it
 */
record Argument(@Nullable Object sample, List<Spot> spots, boolean verbatim) {
    static Argument always(@Nullable Object value) {
        return new Argument(value, List.of(), false);
    }

    /** @param spots where the results for the two samples differ */
    static Argument of(Object sample, Object other, List<Spot> spots) {
        for (Spot spot : spots) {
            if ((sample.equals(spot.first()) && other.equals(spot.second()))
                    || (sample.equals(Collections.singletonList(spot.first()))
                            && other.equals(Collections.singletonList(spot.second())))) {
                return new Argument(sample, List.of(spot), true);
            }
        }
        // Each of these has a recipe of its own, so there is nothing to guess.
        return sample instanceof Enum || sample instanceof Boolean
                ? always(sample)
                : new Argument(sample, spots, false);
    }

    /** What tells it from the same argument in another recipe. */
    Object identity() {
        return verbatim
                ? List.of(spots.get(0).path(), Spot.kind(spots.get(0).first()) == List.class)
                : Arrays.asList(sample, spots.stream().map(Spot::path).toList());
    }

    List<@Nullable Object> guesses(Object made) {
        if (spots.isEmpty()) {
            return Collections.singletonList(sample);
        }
        List<@Nullable Object> guesses = new ArrayList<>();
        for (Spot spot : spots) {
            for (Object found : spot.in(made)) {
                for (Object guess : guesses(spot, found)) {
                    if (!guesses.contains(guess)) {
                        guesses.add(guess);
                    }
                }
            }
        }
        return Collections.unmodifiableList(guesses);
    }

    private List<? extends @Nullable Object> guesses(Spot spot, @Nullable Object found) {
        if (verbatim) {
            return Collections.singletonList(
                    Objects.equals(sample, spot.first()) ? found : Collections.singletonList(found));
        }
        if (found == null) {
            return Collections.singletonList(null);
        }
        if (!(sample instanceof List<?> samples)) {
            return Spot.kind(spot.first()) == Spot.kind(sample) && sample instanceof Record
                    ? Collections.singletonList(undone(found, spot.first(), sample))
                    : Conversions.of(found, Objects.requireNonNull(sample));
        }
        if (found instanceof List<?> items && spot.first() instanceof List) {
            return itemsOf(items, spot, samples.get(0));
        }
        return samples.size() > 1
                ? List.of()
                : Conversions.of(found, samples.get(0)).stream().map(List::of).toList();
    }

    /** Without what the factory puts before and after the items of the argument. */
    private static List<List<Object>> itemsOf(List<?> found, Spot spot, Object sampleItem) {
        List<? extends @Nullable Object> first = Spot.parts(spot.first());
        List<? extends @Nullable Object> second = Spot.parts(spot.second());
        int before = 0;
        int after = 0;
        if (first.size() == second.size()) {
            while (Objects.equals(first.get(before), second.get(before))) {
                before++;
            }
            while (Objects.equals(first.get(first.size() - 1 - after), second.get(first.size() - 1 - after))) {
                after++;
            }
        }
        List<Object> items = new ArrayList<>();
        for (int place = before; place < found.size() - after; place++) {
            Conversions.of(found.get(place), sampleItem).stream().findFirst().ifPresent(items::add);
        }
        return List.of(items);
    }

    /** What {@code found} was before the change that made {@code changed} of {@code plain}. */
    private static @Nullable Object undone(@Nullable Object found, @Nullable Object changed, @Nullable Object plain) {
        if (Objects.equals(changed, plain)) {
            return found;
        }
        if (Spot.kind(found) != Spot.kind(plain) || Spot.kind(changed) != Spot.kind(plain)) {
            return withoutWrapping(found, changed, plain);
        }
        if (found instanceof List<?> items) {
            List<? extends @Nullable Object> longer = Spot.parts(changed);
            int before = Collections.indexOfSubList(longer, Spot.parts(plain));
            int after = longer.size() - before - Spot.parts(plain).size();
            return before < 0 || before + after > items.size() ? plain : items.subList(before, items.size() - after);
        }
        if (!(found instanceof Record)) {
            return plain;
        }
        RecordShape shape = RecordShape.of(found.getClass());
        @Nullable Object[] parts = shape.values(found);
        for (int part = 0; part < parts.length; part++) {
            parts[part] = undone(
                    parts[part],
                    Spot.parts(changed).get(part),
                    Spot.parts(plain).get(part));
        }
        try {
            return shape.make(parts);
        } catch (IllegalArgumentException e) {
            return plain;
        }
    }

    /** If the change put the plain value inside another, what is in that place; otherwise it replaced it. */
    private static @Nullable Object withoutWrapping(
            @Nullable Object found, @Nullable Object changed, @Nullable Object plain) {
        if (plain instanceof Record && Spot.kind(found) == Spot.kind(changed)) {
            List<? extends @Nullable Object> parts = Spot.parts(changed);
            for (int part = 0; part < Math.min(parts.size(), Spot.parts(found).size()); part++) {
                Object inner = Spot.parts(found).get(part);
                Object guess = plain.equals(parts.get(part)) ? inner : withoutWrapping(inner, parts.get(part), plain);
                if (!plain.equals(guess)) {
                    return guess;
                }
            }
        }
        return plain;
    }
}
