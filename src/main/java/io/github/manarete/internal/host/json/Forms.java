package io.github.manarete.internal.host.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.function.Function;

/** What the JSON forms share. */
public final class Forms {
    private static final JsonMapper MAPPER =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Forms() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static <T> ArrayNode array(Collection<T> items, Function<T, JsonNode> form) {
        ArrayNode array = MAPPER.createArrayNode();
        items.forEach(item -> array.add(form.apply(item)));
        return array;
    }

    public static ArrayNode words(Collection<String> words) {
        return array(words, TextNode::valueOf);
    }

    static ArrayNode numbers(Collection<Integer> numbers) {
        return array(numbers, IntNode::valueOf);
    }

    /** On one line and in ASCII, so that no encoding can spoil it. */
    public static String write(JsonNode node) {
        try {
            return MAPPER.writeValueAsString(node);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ObjectNode label(String id, String text) {
        return object().put("id", id).put("text", text);
    }

    /** A player or an object, by its id and name. */
    static ObjectNode reference(Entity entity) {
        ObjectNode node = object().put("id", entity.id()).put("name", entity.name());
        return entity instanceof GameObject object
                ? node.put("zone", object.zone().word()).put("controller", object.controller())
                : node;
    }

    /** Whether an object stands for nothing, rather than for a card that is out of sight. */
    static boolean isNone(GameObject object) {
        return object.id() == 0
                && object.zone() == Zone.NOWHERE
                && object.name().isEmpty();
    }
}
