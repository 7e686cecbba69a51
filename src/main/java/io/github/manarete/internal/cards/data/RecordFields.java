package io.github.manarete.internal.cards.data;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.manarete.fact.Color;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Typed access to the fields of one record. */
record RecordFields(JsonNode node) {
    private static final int MAX_TEXT = 10_000;

    @Nullable
    String optional(String field) throws BadRecord {
        JsonNode value = node.path(field);
        if (value.isMissingNode() || value.isNull()) {
            return null;
        }
        if (!value.isTextual() && !value.isNumber()) {
            throw new BadRecord("\"" + field + "\" is not text");
        }
        String text = value.asText();
        if (text.length() > MAX_TEXT) {
            throw new BadRecord("\"" + field + "\" is over the limit of " + MAX_TEXT + " characters");
        }
        return text.replace("\r\n", "\n").replace('\u00a0', ' ');
    }

    String orEmpty(String field) throws BadRecord {
        return Objects.requireNonNullElse(optional(field), "");
    }

    String required(String field) throws BadRecord {
        String text = orEmpty(field);
        if (text.isBlank()) {
            throw new BadRecord("it has no \"" + field + "\"");
        }
        return text;
    }

    @Nullable
    List<Color> colors(String field) throws BadRecord {
        if (!node.hasNonNull(field)) {
            return null;
        }
        if (!node.path(field).isArray()) {
            throw new BadRecord("\"" + field + "\" is not a list");
        }
        Set<Color> colors = EnumSet.noneOf(Color.class);
        for (JsonNode letter : node.path(field)) {
            int index = List.of("W", "U", "B", "R", "G").indexOf(letter.asText());
            if (index < 0) {
                throw new BadRecord("\"" + field + "\" has something other than W, U, B, R and G");
            }
            colors.add(Color.values()[index]);
        }
        return List.copyOf(colors);
    }

    boolean lists(String field, String word) {
        return words(field).contains(word);
    }

    /** The values in a list or an object. */
    List<String> words(String field) {
        List<String> words = new ArrayList<>();
        node.path(field).forEach(value -> words.add(value.asText()));
        return words;
    }
}
