package io.github.manarete.internal.cli;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.host.simulation.Standings;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The results of simulations as JSON, which is how shards are merged. */
final class StandingsFiles {
    private static final String HINT = "Give --merge what \"simulate --format json\" wrote for each shard.";
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private StandingsFiles() {}

    static String json(Standings standings) {
        return Json.write(MAPPER.valueToTree(standings));
    }

    /** @throws InputException unless the files hold different shards of one simulation */
    static Standings merged(List<Path> files) {
        Standings all = read(files.get(0));
        for (Path file : files.subList(1, files.size())) {
            Standings more = read(file);
            try {
                all = all.plus(more);
            } catch (IllegalArgumentException e) {
                throw new InputException(
                        file.toString(),
                        0,
                        0,
                        "this cannot be merged with " + files.get(0) + ": " + e.getMessage(),
                        "Name each shard once, and run them all with the same decks and options.",
                        e);
            }
        }
        return all;
    }

    private static Standings read(Path file) {
        String text = TextFiles.read(file);
        try {
            JsonNode first = MAPPER.reader()
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text);
            if (!first.has("version") || !first.has("matchups")) {
                String problem = first.has("digest")
                        ? "these are the lines of --format jsonl, which lack the decks and their cards"
                        : "these are not the results of a simulation";
                throw new InputException(file.toString(), problem, HINT);
            }
            if (first.get("version").asInt() > Standings.VERSION) {
                throw new InputException(file.toString(), "a later release wrote this", "Merge it with that release.");
            }
            return MAPPER.readValue(text, Standings.class);
        } catch (JsonProcessingException e) {
            JsonLocation at = Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA);
            String why = e.getCause() instanceof IllegalArgumentException cause ? ": " + cause.getMessage() : "";
            throw new InputException(
                    file.toString(),
                    Math.max(0, at.getLineNr()),
                    Math.max(0, at.getColumnNr()),
                    "these are not the whole results of one simulation" + why,
                    HINT,
                    e);
        }
    }
}
