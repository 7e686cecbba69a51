package io.github.manarete.internal.model.state;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.model.records.RecordShape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds records with some of the records inside them replaced, however deep. What does not change stays the same
 * instance. It does not look into cards' definitions or characteristics, and belongs to one thread.
 */
@SuppressWarnings("ReferenceEquality") // The same instance means no change.
public final class Rewriter {
    private final UnaryOperator<Record> change;
    private final UnaryOperator<CardDefinition> changeDefinition;
    private final IdentityHashMap<Object, Object> done = new IdentityHashMap<>();

    /** @param change is given each record once its own parts are rewritten, and returns it or another of its class */
    public Rewriter(UnaryOperator<Record> change) {
        this(change, UnaryOperator.identity());
    }

    private Rewriter(UnaryOperator<Record> change, UnaryOperator<CardDefinition> changeDefinition) {
        this.change = change;
        this.changeDefinition = changeDefinition;
    }

    /** A rewriter that replaces every definition of a card or token, without looking into it. */
    public static Rewriter ofDefinitions(UnaryOperator<CardDefinition> change) {
        return new Rewriter(UnaryOperator.identity(), change);
    }

    /** A rewriter that replaces every object and every snapshot of one. */
    public static Rewriter ofObjects(UnaryOperator<GameObject> change) {
        return new Rewriter(record -> record instanceof GameObject object ? change.apply(object) : record);
    }

    @SuppressWarnings("unchecked") // A value keeps its class, or its collection interface.
    public <T> T rewrite(T value) {
        Object result = done.get(value);
        if (result == null) {
            result = rebuilt(value);
            done.put(value, result);
        }
        return (T) result;
    }

    private Object rebuilt(Object value) {
        if (value instanceof CardDefinition definition) {
            return changeDefinition.apply(definition);
        }
        if (value instanceof Characteristics) {
            return value;
        }
        if (value instanceof GameObject object) {
            return change.apply(object);
        }
        if (value instanceof Record record) {
            return change.apply(withParts(record));
        }
        if (value instanceof List<?> list) {
            return list(list);
        }
        if (value instanceof Chain<?> chain) {
            return Chain.of(list(chain.toList()));
        }
        if (value instanceof Optional<?> optional) {
            return optional.map(this::rewrite);
        }
        return value instanceof State state ? state(state) : value;
    }

    private Record withParts(Record record) {
        RecordShape shape = RecordShape.of(record.getClass());
        @Nullable Object[] values = shape.values(record);
        boolean changed = false;
        for (int place = 0; place < values.length; place++) {
            Object part = values[place];
            if (part != null && !(part instanceof Number || part instanceof String || part instanceof Boolean)) {
                values[place] = rewrite(part);
                changed |= values[place] != part;
            }
        }
        return changed ? (Record) shape.make(values) : record;
    }

    private List<?> list(List<?> items) {
        List<Object> rewritten = new ArrayList<>(items.size());
        boolean changed = false;
        for (Object item : items) {
            Object now = rewrite(item);
            rewritten.add(now);
            changed |= now != item;
        }
        return changed ? List.copyOf(rewritten) : items;
    }

    private State state(State state) {
        State result = state;
        for (Table<?> table : state.tables()) {
            result = withRewritten(result, table);
        }
        return result;
    }

    private <T extends Fact> State withRewritten(State state, Table<T> table) {
        List<T> facts = rewrite((List<T>) table);
        return facts == table ? state : state.withAll(table.type(), facts);
    }
}
