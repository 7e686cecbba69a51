package io.github.manarete.internal.carddata;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.manarete.internal.text.InputException;
import io.github.manarete.internal.text.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cards in a file from Scryfall or MTGJSON.
 *
 * @param count how many different cards there are
 * @param problems the first {@link #MAX_PROBLEMS} records that were left out because they could not be read
 * @param badRecords how many such records there were in all
 */
public record CardFile(CardSource cards, int count, List<InputException> problems, int badRecords) {
    public static final int MAX_PROBLEMS = 20;

    private static final int MAX_CARDS = 500_000;
    private static final String FORMATS =
            "Give a Scryfall bulk file or an MTGJSON AtomicCards, set or deck file, plain or gzipped.";

    /** @throws InputException if the file as a whole cannot be read, or holds no card */
    public static CardFile read(Path file) {
        String name = file.toString();
        if (Files.isDirectory(file)) {
            throw new InputException(name, "this is a folder, not a file", FORMATS);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(name, in);
        } catch (NoSuchFileException e) {
            throw TextFiles.missing(file);
        } catch (AccessDeniedException e) {
            throw new InputException(name, 0, 0, "not allowed to read this file", "Check its permissions.", e);
        } catch (IOException e) {
            throw new InputException(
                    name, 0, 0, "cannot read this file: " + e.getMessage(), "Check that it is complete.", e);
        }
    }

    /** As {@link #read(Path)}, from a stream that errors call {@code name}. */
    public static CardFile read(String name, InputStream in) throws IOException {
        Reading reading = new Reading(name);
        try (BufferedReader text = JsonText.of(in)) {
            new Records(reading).read(text);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new InputException(name, line, 0, "this is not card data: " + Records.describe(e), FORMATS, e);
        }
        return reading.finish();
    }

    /** A line for each problem, and one for those past the limit. */
    public List<String> warnings() {
        List<String> lines = new ArrayList<>();
        problems.forEach(problem -> lines.add(String.valueOf(problem.getMessage())));
        if (badRecords > problems.size()) {
            lines.add((badRecords - problems.size()) + " more records were left out");
        }
        return lines;
    }

    private static final class Reading implements Records.Sink {
        private final String file;
        private final Mtgjson mtgjson = new Mtgjson();
        private final Map<String, CardData> cards = new LinkedHashMap<>();
        private final List<InputException> problems = new ArrayList<>();
        private int badRecords;

        Reading(String file) {
            this.file = file;
        }

        @Override
        public void record(JsonNode record, int line) {
            try {
                Fields fields = new Fields(record);
                boolean fromMtgjson = record.has("type") && !record.has("object") && !record.has("type_line");
                for (CardData card : fromMtgjson ? mtgjson.cards(fields) : Scryfall.cards(fields)) {
                    cards.putIfAbsent(card.name(), card);
                }
            } catch (BadRecord e) {
                String name = record.path("name").asText();
                leftOut(name.isBlank() || name.length() > 200 ? "a record" : name, e.getMessage(), line);
            }
            if (cards.size() > MAX_CARDS) {
                throw new InputException(file, line, "this file is over the limit of " + MAX_CARDS + " cards", FORMATS);
            }
        }

        @Override
        public void unreadable(String problem, int line) {
            leftOut("a record", problem, line);
        }

        private void leftOut(String what, @Nullable String why, int line) {
            if (badRecords++ < MAX_PROBLEMS) {
                problems.add(new InputException(file, line, what + " is left out: " + why, ""));
            }
        }

        CardFile finish() {
            mtgjson.incomplete().forEach(name -> leftOut(name, "the file does not have all of its faces", 0));
            if (cards.isEmpty()) {
                String why = problems.isEmpty() ? "" : " (" + problems.get(0).problem() + ")";
                throw new InputException(file, "there are no cards in this file" + why, FORMATS);
            }
            CardSource source = CardSource.of(cards.values());
            return new CardFile(source, (int) source.all().count(), List.copyOf(problems), badRecords);
        }
    }
}
