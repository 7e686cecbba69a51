package io.github.manarete.internal.host.saving;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** What is around a saved game: the name and version of the format, a checksum, and the limits on its size. */
final class Envelope {
    static final String RESTORE = "Restore it from a copy.";
    /** With so many, the tree of any file fits a heap of 256 MB. */
    private static final int MOST_TOKENS = 2_000_000;

    private static final int DEEPEST = 500;
    private static final String FORMAT = "manarete game";
    private static final String LIMITS = "over the limit of " + (TextFiles.MAX_BYTES >> 20) + " MB, " + MOST_TOKENS
            + " JSON tokens or " + DEEPEST + " levels";

    private final ObjectMapper json = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxDocumentLength(TextFiles.MAX_BYTES)
                    .maxTokenCount(MOST_TOKENS)
                    .build())
            .build());
    private final List<Migration> migrations;

    Envelope(List<Migration> migrations) {
        this.migrations = List.copyOf(migrations);
    }

    int version() {
        return migrations.size() + 1;
    }

    /** @throws IllegalArgumentException if it would be too large to open again */
    String wrap(JsonNode content) {
        try {
            ObjectNode root = json.createObjectNode()
                    .put("format", FORMAT)
                    .put("version", version())
                    .put("checksum", checksum(content));
            String text = json.writeValueAsString(root.set("content", content)) + "\n";
            try (JsonParser parser = json.createParser(text)) {
                parser.nextToken();
                parser.skipChildren();
            }
            if (text.getBytes(StandardCharsets.UTF_8).length > TextFiles.MAX_BYTES) {
                throw new IllegalArgumentException("it is " + LIMITS);
            }
            return text;
        } catch (IOException e) {
            throw new IllegalArgumentException("it is " + LIMITS, e);
        }
    }

    /** The content, in the present version of the format. */
    JsonNode open(String file, String text) {
        try {
            JsonNode root =
                    json.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(text);
            if (!root.path("format").asText().equals(FORMAT)) {
                throw new InputException(file, "this is not a saved game", "Give a file that Game.save wrote.");
            }
            int version = root.path("version").asInt();
            if (version > version()) {
                throw new InputException(
                        file,
                        "this game was saved in version " + version + " of the format, and this release reads up to "
                                + version(),
                        "Use a later release of Manarete.");
            }
            JsonNode content = root.path("content");
            if (version < 1 || !root.path("checksum").asText().equals(checksum(content))) {
                throw new InputException(
                        file, "this saved game is damaged: it has changed since it was written", RESTORE);
            }
            migrations.subList(version - 1, migrations.size()).forEach(migration -> migration.applyTo(content));
            return content;
        } catch (StreamConstraintsException e) {
            throw new InputException(
                    file, 0, 0, "this saved game is " + LIMITS, "Give a file that Game.save wrote.", e);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new InputException(file, line, 0, "this saved game is damaged: it is not whole JSON", RESTORE, e);
        }
    }

    /** Of the values alone, so that another layout, order of keys or encoding does no harm. */
    private String checksum(JsonNode content) throws JsonProcessingException {
        try {
            byte[] plain =
                    json.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).writeValueAsBytes(content);
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(plain));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
