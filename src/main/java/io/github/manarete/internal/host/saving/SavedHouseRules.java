package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.drools.rulebase.HouseRules;
import io.github.manarete.internal.files.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** The house rules that a saved game was played under. A game under none, as one of 0.1.0, has no such key. */
final class SavedHouseRules {
    private static final String KEY = "houseRules";
    private static final int MOST_NAMED = 10;

    /** The checksum of each house rule in force, by its name. */
    private final Map<String, String> inForce = new TreeMap<>();

    SavedHouseRules(HouseRules rules) {
        rules.all().forEach(rule -> inForce.put(rule.name(), HouseRules.checksum(rule)));
    }

    void write(ObjectNode content) {
        if (!inForce.isEmpty()) {
            ArrayNode rules = content.putArray(KEY);
            inForce.forEach(
                    (name, checksum) -> rules.addObject().put("name", name).put("checksum", checksum));
        }
    }

    /** @throws InputException if the game was played under one that is not in force, or that has since changed */
    void check(String file, JsonNode content) {
        List<String> lacking = new ArrayList<>();
        Set<String> added = new TreeSet<>(inForce.keySet());
        for (JsonNode saved : content.path(KEY)) {
            String name = saved.path("name").asText();
            if (!saved.path("checksum").asText().equals(inForce.get(name))) {
                lacking.add('"' + name + '"' + (inForce.containsKey(name) ? " as it was then" : ""));
            }
            added.remove(name);
        }
        if (!lacking.isEmpty()) {
            throw new InputException(
                    file,
                    "this game was played under house rules that the engine lacks: " + named(lacking),
                    "Build the engine with the DRL that the game was saved with.");
        }
        if (!added.isEmpty()) {
            LoggerFactory.getLogger(SavedHouseRules.class)
                    .warn("A saved game goes on under house rules that it does not record: {}", named(added));
        }
    }

    private static String named(Collection<String> names) {
        return names.stream().limit(MOST_NAMED).collect(Collectors.joining("; "))
                + (names.size() > MOST_NAMED ? " and more" : "");
    }
}
