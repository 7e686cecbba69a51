package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.model.records.RecordShape;
import io.github.manarete.internal.model.records.StableNames;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns records into JSON. A component that is null, 0, false or empty is left out. */
final class Encoder {
    /** What recurs, and is written once. Events must not be: rules tell two equal events apart by identity. */
    static final Set<Class<?>> SHARED = Set.of(
            GameObject.class,
            Card.class,
            CardDefinition.class,
            Characteristics.class,
            AbilityDefinition.class,
            Context.class);

    private final JsonNodeFactory json = JsonNodeFactory.instance;
    private final ArrayNode shared = json.arrayNode();
    private final Map<Object, Integer> places = new HashMap<>();
    private final KnownCards cards;

    Encoder(KnownCards cards) {
        this.cards = cards;
    }

    /** The values that others refer to, each after those that it refers to itself. */
    ArrayNode shared() {
        return shared;
    }

    /** @throws IllegalArgumentException if the value holds anything but Manarete's own records and plain data */
    JsonNode encode(Object value, Type declared) {
        if (value instanceof Integer number) {
            return json.numberNode(number);
        }
        if (value instanceof Boolean truth) {
            return json.booleanNode(truth);
        }
        // Many tools that read JSON would round a long.
        if (value instanceof String || value instanceof Long) {
            return json.textNode(value.toString());
        }
        if (value instanceof Enum<?> constant) {
            return declared.equals(constant.getDeclaringClass())
                    ? json.textNode(constant.name())
                    : typed(constant.getDeclaringClass()).put(SavedKeys.CONSTANT, constant.name());
        }
        if (value instanceof Class<?> type) {
            return typed(type).path(SavedKeys.TYPE);
        }
        return value instanceof Record record ? sharing(record) : container(value, declared);
    }

    private ArrayNode container(Object value, Type declared) {
        ArrayNode array = json.arrayNode();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> array.addArray()
                    .add(encode(key, Types.argument(declared, 0)))
                    .add(encode(item, Types.argument(declared, 1))));
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(item -> array.add(encode(item, Types.argument(declared, 0))));
        } else if (value instanceof Iterable<?> items) {
            items.forEach(item -> array.add(encode(item, Types.argument(declared, 0))));
        } else {
            throw foreign(value.getClass());
        }
        return array;
    }

    private ObjectNode sharing(Record value) {
        if (!SHARED.contains(value.getClass())) {
            return components(value);
        }
        Integer place = places.get(value);
        if (place == null) {
            if (value instanceof CardDefinition card) {
                cards.meet(card);
            }
            ObjectNode reference = cards.reference(value);
            shared.add(reference == null ? components(value) : reference);
            place = shared.size() - 1;
            places.put(value, place);
        }
        return json.objectNode().put(SavedKeys.SHARED, place);
    }

    private ObjectNode components(Record value) {
        ObjectNode node = typed(value.getClass());
        RecordShape shape = RecordShape.of(value.getClass());
        @Nullable Object[] values = shape.values(value);
        for (int place = 0; place < values.length; place++) {
            RecordShape.Component component = shape.components().get(place);
            Object part = values[place];
            if (part != null) {
                JsonNode encoded = encode(part, component.type());
                if (component.nullable() || !encoded.equals(Types.omitted(component.type()))) {
                    node.set(component.name(), encoded);
                }
            }
        }
        return node;
    }

    private ObjectNode typed(Class<?> type) {
        if (!TypeNames.hasName(type)) {
            throw foreign(type);
        }
        return json.objectNode().put(SavedKeys.TYPE, StableNames.of(type));
    }

    private static IllegalArgumentException foreign(Class<?> type) {
        return new IllegalArgumentException(
                "it holds a " + type.getName() + ", which is not one of Manarete's own types");
    }
}
