package io.github.manarete.internal.model.check;

import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Passes over the variables of a value: an ability, effect, selector or the like, or a list of them. */
@SuppressWarnings("ReferenceEquality") // The same instance means no change.
public final class Dataflow {
    private Dataflow() {}

    /** The names of all that it reads, in nested abilities too. */
    public static Set<String> read(Object value) {
        return follow(value).read;
    }

    /** The names of those that it reads where it may not have set them itself. */
    public static Set<String> free(Object value) {
        return follow(value).free();
    }

    /** The names of all that it sets. */
    public static Set<String> set(Object value) {
        return follow(value).set;
    }

    /** The names of those that it has some object keep (607). */
    public static Set<String> kept(Object value) {
        return follow(value).kept();
    }

    private static VariableUses follow(Object value) {
        Checker checker = new Checker();
        checker.visit(value);
        return checker.ledger;
    }

    /**
     * The value without the setting of these variables, where nothing in it reads them and the setting does nothing
     * else. What only that setting read goes too.
     */
    public static <T> T dropUnread(T value, Predicate<String> names) {
        T before;
        T after = value;
        do {
            before = after;
            VariableUses ledger = follow(before);
            if (ledger.opaque) {
                return before;
            }
            Set<String> read = ledger.read;
            Predicate<String> unread = name -> names.test(name) && !read.contains(name);
            after = rewrite(before, (old, now) -> {
                if (now instanceof Checked.Droppable droppable) {
                    return droppable.without(unread);
                }
                return now == old ? now : tidied(now);
            });
        } while (after != before);
        return after;
    }

    private static Object tidied(Record record) {
        if (record instanceof Effect.Sequence sequence) {
            List<Effect> flat = flatten(sequence);
            return flat.isEmpty() ? Effect.NOTHING : Effect.of(flat.toArray(Effect[]::new));
        }
        if (record instanceof Cost cost) {
            List<Effect> others = new ArrayList<>(cost.others());
            others.removeIf(Effect.NOTHING::equals);
            return new Cost(cost.mana(), cost.tap(), cost.untap(), others);
        }
        return record;
    }

    /** The value with its variables renamed. The function is given the names in the order in which they stand. */
    public static <T> T rename(T value, UnaryOperator<String> names) {
        return new Rewriting(names, (old, now) -> now).of(value);
    }

    /** The value with one part in place of another, wherever that stands. */
    public static <T> T replace(T value, Object part, Object replacement) {
        return rewrite(value, (old, now) -> now.equals(part) ? replacement : now);
    }

    private static <T> T rewrite(T value, BiFunction<Record, Record, Object> change) {
        return new Rewriting(UnaryOperator.identity(), change).of(value);
    }

    /** @param change is given each record as it was, and as it is with its parts rewritten */
    private record Rewriting(UnaryOperator<String> names, BiFunction<Record, Record, Object> change) {
        @SuppressWarnings("unchecked") // A value keeps its interface.
        <T> T of(T value) {
            if (value instanceof List<?> list) {
                List<Object> items = new ArrayList<>(list.size());
                boolean changed = false;
                for (Object item : list) {
                    items.add(of(item));
                    changed |= items.get(items.size() - 1) != item;
                }
                return changed ? (T) List.copyOf(items) : value;
            }
            return value instanceof Record record && !Components.plain(value) && !Components.opaque(value)
                    ? (T) change.apply(record, withParts(record))
                    : value;
        }

        private Record withParts(Record record) {
            Components components = Components.of(record);
            @Nullable Object[] values = components.shape().values(record);
            boolean changed = false;
            for (int place = 0; place < values.length; place++) {
                Object part = values[place];
                if (part != null) {
                    values[place] = components.all().get(place).variable() ? names.apply((String) part) : of(part);
                    changed |= values[place] != part;
                }
            }
            return changed ? (Record) components.shape().make(values) : record;
        }
    }

    /** An effect as a list of instructions, with its sequences opened up. */
    static List<Effect> flatten(Effect effect) {
        if (!(effect instanceof Effect.Sequence) && (effect instanceof Checked || !Components.opaque(effect))) {
            return effect.equals(Effect.NOTHING) ? List.of() : List.of(effect);
        }
        List<Effect> flat = new ArrayList<>();
        effect.parts().forEach(part -> flat.addAll(flatten(part)));
        return flat;
    }
}
