package io.github.manarete.internal.suite.reading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The JSON Schema of suites. The resource has the format as it is best written. What the reader allows everywhere is
 * added here: any letter case, null for nothing, a number in quotes, and text that looks like a number.
 */
public final class SuiteSchema {
    private static final String RESOURCE = "/io/github/manarete/suite.schema.json";

    private SuiteSchema() {}

    public static JsonNode tree() {
        try (InputStream in = requireNonNull(SuiteSchema.class.getResourceAsStream(RESOURCE))) {
            JsonNode root = new ObjectMapper().readTree(in);
            loosen(root);
            root.get("definitions").forEach(SuiteSchema::loosen);
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void loosen(JsonNode node) {
        if (!(node instanceof ObjectNode schema)) {
            return;
        }
        List.of("anyOf", "allOf", "oneOf", "properties")
                .forEach(key -> schema.path(key).forEach(SuiteSchema::loosen));
        List.of("items", "additionalProperties").forEach(key -> loosen(schema.path(key)));
        loosenValue(schema);
        loosenKeys(schema);
    }

    private static void loosenValue(ObjectNode schema) {
        JsonNode type = schema.path("type");
        if (schema.has("enum")) {
            JsonNode words = schema.remove("enum");
            ArrayNode either = schema.putArray("anyOf");
            either.addObject().set("enum", words);
            either.addObject()
                    .put("type", "string")
                    .put(
                            "pattern",
                            "^("
                                    + texts(words).stream()
                                            .map(SuiteSchema::anyCase)
                                            .collect(joining("|")) + ")$");
        } else if (type.asText().equals("integer")) {
            schema.put("pattern", "^ *[-+\u2212]?[0-9]+ *$")
                    .putArray("type")
                    .add("integer")
                    .add("string");
        } else if (!schema.has("pattern")
                && (type.asText().equals("string") || texts(type).contains("string"))) {
            schema.putArray("type").add("string").add("number").add("boolean");
        }
    }

    private static void loosenKeys(ObjectNode schema) {
        List<String> required = texts(schema.path("required"));
        if (schema.get("properties") instanceof ObjectNode properties) {
            ObjectNode spellings = schema.putObject("patternProperties");
            List<String> keys = new ArrayList<>();
            properties.fieldNames().forEachRemaining(keys::add);
            for (String key : keys) {
                JsonNode value = required.contains(key) ? properties.get(key) : orNull(properties.get(key));
                properties.set(key, value);
                spellings.set("^(?!" + key + "$)" + anyCase(key) + "$", value);
            }
        }
        if (schema.get("additionalProperties") instanceof ObjectNode others) {
            schema.set("additionalProperties", orNull(others));
        }
        schema.remove("required");
        for (String key : required) {
            ArrayNode either = schema.withArray("allOf").addObject().putArray("anyOf");
            either.addObject().putArray("required").add(key);
            either.addObject()
                    .putObject("not")
                    .putObject("propertyNames")
                    .putObject("not")
                    .put("pattern", "^" + anyCase(key) + "$");
        }
    }

    private static JsonNode orNull(JsonNode schema) {
        ObjectNode either = JsonNodeFactory.instance.objectNode();
        if (schema.has("description")) {
            either.set("description", ((ObjectNode) schema).remove("description"));
        }
        either.putArray("anyOf").add(schema).addObject().put("type", "null");
        return either;
    }

    /** A schema's patterns have no flags. */
    private static String anyCase(String word) {
        return word.toLowerCase(Locale.ROOT)
                .chars()
                .mapToObj(letter -> Character.isLetter(letter)
                        ? "[" + (char) Character.toUpperCase(letter) + (char) letter + "]"
                        : Character.toString(letter))
                .collect(joining());
    }

    private static List<String> texts(JsonNode array) {
        List<String> texts = new ArrayList<>();
        array.forEach(item -> texts.add(item.asText()));
        return texts;
    }
}
