package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.internal.model.records.RecordShape;
import io.github.manarete.internal.model.records.StableNames;
import io.github.manarete.internal.model.state.Chain;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns what {@link Encoder} wrote back into records. It makes a record only where the component's declared type is
 * one of Manarete's own and allows it. Whatever does not fit is an {@link IllegalArgumentException}.
 */
final class Decoder {
    /** Values that refer to each other twice over could stand for more than any walk over them would finish. */
    private static final int MOST_PARTS = 20_000_000;

    private static final int DEEPEST = 200;

    private final KnownCards cards;
    private final List<Shared> shared = new ArrayList<>();
    private final Map<String, Optional<Class<?>>> types = new HashMap<>();
    private long parts;
    private int depth;
    private int deepest;

    private record Shared(Object value, long parts, int depth) {}

    Decoder(KnownCards cards) {
        this.cards = cards;
    }

    /** Reads the next of the values that others refer to. */
    void share(JsonNode node) {
        parts = 0;
        deepest = 0;
        Object value = node.has(SavedKeys.CARD) ? cards.resolve(node) : record(node, Encoder.SHARED::contains);
        shared.add(new Shared(value, parts, deepest));
    }

    <T> T root(JsonNode node, Class<T> type) {
        parts = 0;
        return type.cast(decode(node, type));
    }

    private Object decode(JsonNode node, Type declared) {
        Class<?> type = Types.raw(declared);
        if (type == int.class || type == Integer.class) {
            return require(node, node.isInt(), "a whole number").intValue();
        }
        if (type == boolean.class || type == Boolean.class) {
            return require(node, node.isBoolean(), "true or false").booleanValue();
        }
        if (type == long.class || type == Long.class) {
            return Long.valueOf(text(node));
        }
        if (type == String.class) {
            return text(node);
        }
        if (type == Class.class) {
            return named(node, Types.raw(Types.argument(declared, 0))::isAssignableFrom);
        }
        if (type.isEnum() && node.isTextual()) {
            return constant(type, node);
        }
        if (Types.CONTAINERS.contains(type)) {
            return container(require(node, node.isArray(), "a list"), declared);
        }
        require(node, node.isObject() && type != Object.class, "a " + type.getSimpleName());
        return node.has(SavedKeys.SHARED)
                ? sharedValue(node.path(SavedKeys.SHARED), type)
                : record(node, type::isAssignableFrom);
    }

    private Object container(JsonNode array, Type declared) {
        Class<?> type = Types.raw(declared);
        Type first = Types.argument(declared, 0);
        if (type == Map.class) {
            Map<Object, Object> map = new LinkedHashMap<>();
            array.forEach(
                    pair -> map.put(decode(pair.path(0), first), decode(pair.path(1), Types.argument(declared, 1))));
            return Collections.unmodifiableMap(map);
        }
        List<Object> items = new ArrayList<>(array.size());
        for (JsonNode item : array) {
            if (first.equals(AbilityDefinition.class)
                    && item.has(SavedKeys.SHARED)
                    && earlier(item.path(SavedKeys.SHARED)).value() instanceof KnownCards.Part part) {
                items.addAll(part.inList());
            } else {
                items.add(decode(item, first));
            }
        }
        count(items.size(), 0);
        if (type == Set.class) {
            return Collections.unmodifiableSet(new LinkedHashSet<>(items));
        }
        if (type == Optional.class) {
            return items.stream().findFirst();
        }
        return type == Chain.class ? Chain.of(items) : List.copyOf(items);
    }

    private Shared earlier(JsonNode place) {
        require(
                place,
                place.isInt() && place.intValue() >= 0 && place.intValue() < shared.size(),
                "the place of an earlier value");
        return shared.get(place.intValue());
    }

    private Object sharedValue(JsonNode place, Class<?> type) {
        Shared found = earlier(place);
        Object value = found.value() instanceof KnownCards.Part part ? part.alone() : found.value();
        require(place, type.isInstance(value), "the place of a " + type.getSimpleName());
        count(found.parts(), found.depth());
        return value;
    }

    private Object record(JsonNode node, Predicate<Class<?>> allowed) {
        Class<?> type = named(node.path(SavedKeys.TYPE), allowed);
        if (type.isEnum()) {
            return constant(type, node.path(SavedKeys.CONSTANT));
        }
        depth++;
        count(1, 0);
        RecordShape shape = RecordShape.of(type);
        @Nullable Object[] values = new Object[shape.components().size()];
        int used = 1;
        for (int place = 0; place < values.length; place++) {
            RecordShape.Component component = shape.components().get(place);
            if (node.has(component.name())) {
                values[place] = decode(node.path(component.name()), component.type());
                used++;
            } else if (!component.nullable()) {
                values[place] = decode(Types.omitted(component.type()), component.type());
            }
        }
        if (used != node.size()) {
            throw new IllegalArgumentException("a " + StableNames.of(type) + " has a part that is not known");
        }
        depth--;
        return shape.make(values);
    }

    private Class<?> named(JsonNode name, Predicate<Class<?>> allowed) {
        return types.computeIfAbsent(text(name), TypeNames::find)
                .filter(allowed)
                .orElseThrow(() -> unexpected(name, "a type that fits there"));
    }

    private void count(long more, int below) {
        parts += more;
        deepest = Math.max(deepest, depth + below);
        if (parts > MOST_PARTS || deepest > DEEPEST) {
            throw new IllegalArgumentException(
                    "it is over the limit of " + MOST_PARTS + " values, or nests them over " + DEEPEST + " deep");
        }
    }

    private static Object constant(Class<?> type, JsonNode name) {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(text(name))) {
                return constant;
            }
        }
        throw unexpected(name, "a " + type.getSimpleName());
    }

    private static String text(JsonNode node) {
        return require(node, node.isTextual(), "text").textValue();
    }

    private static JsonNode require(JsonNode node, boolean fits, String wanted) {
        if (!fits) {
            throw unexpected(node, wanted);
        }
        return node;
    }

    private static IllegalArgumentException unexpected(JsonNode node, String wanted) {
        String found = node.isMissingNode() ? "nothing" : node.isContainerNode() ? "something else" : node.toString();
        return new IllegalArgumentException(
                "it has " + found.substring(0, Math.min(80, found.length())) + " in place of " + wanted);
    }
}
