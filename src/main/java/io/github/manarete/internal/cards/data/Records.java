package io.github.manarete.internal.cards.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the records in a file of any of the providers' shapes, holding one at a time. */
final class Records {
    private static final int MAX_RECORD = 1 << 20;
    private static final int MAX_DEPTH = 50;
    private static final Set<String> NOT_CARDS =
            Set.of("tokens", "decks", "sealedProduct", "booster", "translations", "displayCommander");

    /** What stands for a piece that never came, in a file that was downloaded in pieces. */
    private static final String GAP = "\0".repeat(64);

    private final ObjectMapper json = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(MAX_RECORD)
                    .build())
            .build());
    private final Sink sink;

    /** What is done with the records. Lines count from 1. */
    interface Sink {
        void record(JsonNode record, int line);

        void unreadable(String problem, int line);

        void leftOut(String what, @Nullable String why, int line);

        /** Something that is no card is passed over. */
        void note(String text, int line);

        /** Any number of records are missing in this line. */
        void gap(int line);
    }

    Records(Sink sink) {
        this.sink = sink;
    }

    void read(BufferedReader text) throws IOException {
        if (isJsonLines(text)) {
            lines(text);
            return;
        }
        try (JsonParser parser = json.createParser(text)) {
            while (parser.nextToken() != null) {
                if (parser.isExpectedStartObjectToken()) {
                    outermost(parser);
                } else {
                    list(parser);
                }
            }
        }
    }

    /** What is wrong with some JSON, without Jackson's advice to programmers. */
    static String describe(JsonProcessingException problem) {
        return problem instanceof StreamConstraintsException
                ? "it is nested over " + MAX_DEPTH + " deep, or has a value that is too long"
                : "it is not whole JSON";
    }

    /** The first line may be the bad one, so the second has a say. */
    private boolean isJsonLines(BufferedReader text) throws IOException {
        char[] start = new char[MAX_RECORD];
        text.mark(start.length + 1);
        int length = 0;
        for (int read = 0; read >= 0 && length < start.length; ) {
            length += read;
            read = text.read(start, length, start.length - length);
        }
        text.reset();
        String head = new String(start, 0, length).strip();
        List<String> lines =
                head.lines().filter(line -> !line.isBlank()).limit(2).toList();
        boolean opensList = head.startsWith("[")
                || (!lines.isEmpty() && lines.get(0).strip().endsWith("["));
        return !opensList && lines.stream().anyMatch(this::isRecord);
    }

    private boolean isRecord(String line) {
        try {
            JsonNode node = parse(line);
            return node.has("name") && !node.has("data");
        } catch (JsonProcessingException e) {
            return false;
        }
    }

    private JsonNode parse(String line) throws JsonProcessingException {
        return json.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(line);
    }

    private void lines(Reader text) throws IOException {
        char[] buffer = new char[1 << 16];
        StringBuilder line = new StringBuilder();
        int number = 1;
        boolean afterReturn = false;
        for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
            int from = 0;
            for (int i = 0; i < length; i++) {
                char c = buffer[i];
                if (c == '\r' || (c == '\n' && !afterReturn)) {
                    line(line.append(buffer, from, i - from), number++);
                    line.setLength(0);
                    from = i + 1;
                }
                afterReturn = c == '\r';
            }
            if (line.length() <= MAX_RECORD) {
                line.append(buffer, from, length - from);
            }
        }
        line(line, number);
    }

    private void line(StringBuilder line, int number) {
        String text = line.toString();
        if (text.contains(GAP)) {
            sink.gap(number);
        } else if (text.length() > MAX_RECORD) {
            sink.unreadable("it is over the limit of 1 MB", number);
        } else if (!text.isBlank()) {
            try {
                sink.record(parse(text), number);
            } catch (JsonProcessingException e) {
                sink.unreadable(describe(e), number);
            }
        }
    }

    /** A card, or the wrapping around {@code data}. */
    private void outermost(JsonParser parser) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        ObjectNode card = json.createObjectNode();
        boolean wrapping = false;
        for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
            parser.nextToken();
            if (field.equals("data")) {
                wrapping = true;
                data(parser);
            } else if (field.equals("cards")) {
                wrapping = true;
                list(parser);
            } else {
                card.set(field, json.readTree(parser));
            }
        }
        if (!wrapping) {
            sink.record(card, line);
        }
    }

    /** A list of records, or such lists by name: of a card, of a part of a set or deck, or within each set. */
    private void data(JsonParser parser) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            list(parser);
            return;
        }
        for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
            parser.nextToken();
            if (NOT_CARDS.contains(field)) {
                parser.skipChildren();
            } else {
                data(parser);
            }
        }
    }

    private void list(JsonParser parser) throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            parser.skipChildren();
            return;
        }
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.isExpectedStartObjectToken()) {
                int line = parser.currentTokenLocation().getLineNr();
                sink.record(json.readTree(parser), line);
            } else {
                parser.skipChildren();
            }
        }
    }
}
