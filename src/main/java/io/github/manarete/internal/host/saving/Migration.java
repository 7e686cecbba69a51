package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Brings the records of a saved game from one version of the format to the next. */
public interface Migration {
    /**
     * The first takes version 1 to version 2, and so on. Adding one raises the version. None is ever changed or
     * removed once it is released.
     */
    List<Migration> ALL = List.of();

    /** Changes one record in place; its own parts are already done. {@code type} is its name in the older version. */
    void change(String type, ObjectNode record);

    default void applyTo(JsonNode node) {
        node.forEach(this::applyTo);
        if (node instanceof ObjectNode record && record.has(SavedKeys.TYPE)) {
            change(record.path(SavedKeys.TYPE).asText(), record);
        }
    }
}
