package io.github.manarete.internal.cards.drl;

import io.github.manarete.internal.model.records.RecordShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A place in what a factory makes that changes with one of its arguments.
 *
 * @param path the way there from the whole
 * @param first what was there for one sample of the argument
 * @param second and for another
 */
record Spot(
        List<Step> path, @Nullable Object first, @Nullable Object second) {
    /** Into one of the parts of a record of this class, or of a list of this size. */
    record Step(Class<?> whole, int size, int part) {}

    /** Every place where the two differ, outer ones first. */
    static List<Spot> between(Object first, Object second) {
        List<Spot> spots = new ArrayList<>();
        new Spot(List.of(), first, second).collect(spots);
        return spots;
    }

    private void collect(List<Spot> spots) {
        if (Objects.equals(first, second)) {
            return;
        }
        spots.add(this);
        List<? extends @Nullable Object> firsts = parts(first);
        List<? extends @Nullable Object> seconds = parts(second);
        if (kind(first) == kind(second) && firsts.size() == seconds.size()) {
            for (int part = 0; part < firsts.size(); part++) {
                List<Step> longer = new ArrayList<>(path);
                longer.add(new Step(kind(first), firsts.size(), part));
                new Spot(longer, firsts.get(part), seconds.get(part)).collect(spots);
            }
        }
    }

    /** What another value has here. In a list of another size, that may be counted from either end. */
    List<@Nullable Object> in(Object value) {
        List<@Nullable Object> found = new ArrayList<>(2);
        follow(value, 0, found);
        return found;
    }

    private void follow(@Nullable Object value, int taken, List<@Nullable Object> found) {
        if (taken == path.size()) {
            found.add(value);
        } else if (kind(value) == path.get(taken).whole) {
            Step step = path.get(taken);
            List<? extends @Nullable Object> parts = parts(value);
            if (step.part < parts.size()) {
                follow(parts.get(step.part), taken + 1, found);
            }
            int fromTheEnd = parts.size() - step.size + step.part;
            if (fromTheEnd != step.part && fromTheEnd >= 0) {
                follow(parts.get(fromTheEnd), taken + 1, found);
            }
        }
    }

    static Class<?> kind(@Nullable Object value) {
        return value == null ? Void.class : value instanceof List ? List.class : value.getClass();
    }

    static List<? extends @Nullable Object> parts(@Nullable Object value) {
        if (value instanceof Record) {
            return Arrays.asList(RecordShape.of(value.getClass()).values(value));
        }
        return value instanceof List<?> list ? list : List.of();
    }
}
