package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.github.manarete.internal.model.state.Chain;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The declared types of components. */
final class Types {
    /** What is saved as an array. */
    static final Set<Class<?>> CONTAINERS = Set.of(List.class, Chain.class, Set.class, Map.class, Optional.class);

    private Types() {}

    static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType generic) {
            return raw(generic.getRawType());
        }
        if (type instanceof WildcardType wildcard) {
            return raw(wildcard.getUpperBounds()[0]);
        }
        if (type instanceof TypeVariable<?> variable) {
            return raw(variable.getBounds()[0]);
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    /** What a component of this type is when it is left out; a missing node if it may not be. */
    static JsonNode omitted(Type type) {
        JsonNodeFactory json = JsonNodeFactory.instance;
        if (type.equals(int.class)) {
            return json.numberNode(0);
        }
        if (type.equals(boolean.class)) {
            return json.booleanNode(false);
        }
        if (type.equals(String.class)) {
            return json.textNode("");
        }
        return CONTAINERS.contains(raw(type)) ? json.arrayNode() : json.missingNode();
    }
}
