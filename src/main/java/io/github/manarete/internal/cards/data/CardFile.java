package io.github.manarete.internal.cards.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.manarete.internal.files.Bundle;
import io.github.manarete.internal.files.CardNames;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The cards in a file from Scryfall, MTGJSON or Cockatrice, or in a designer's set file.
 *
 * @param real those that are not {@code funny}
 * @param funny those of Un-sets and the like, which give way to a real card of the same name
 * @param problems the first {@link #MAX_PROBLEMS} records that were left out because they could not be read
 * @param badRecords how many such records there were in all
 * @param tornLine the last line of JSON Lines if it is broken, as in a file that was cut off, or else 0
 * @param lines by its name, the line that each card is on
 * @param notes what else was passed over
 */
public record CardFile(
        String name,
        CardSource real,
        CardSource funny,
        List<InputException> problems,
        int badRecords,
        int tornLine,
        Map<String, Integer> lines,
        List<InputException> notes) {
    public static final int MAX_PROBLEMS = 20;

    private static final int HEAD = 1 << 14;
    private static final int MAX_CARDS = 500_000;
    private static final long MAX_BYTES = 8L << 30;
    private static final String FORMATS =
            "Give a Scryfall bulk file, an MTGJSON AtomicCards, set or deck file, Cockatrice's XML,"
                    + " a Magic Set Editor set, YAML with \"cards:\", or CSV with the columns Name, Cost, Type"
                    + " and Text,"
                    + " plain or packed as gzip, zip, xz or bzip2.";

    /** @throws InputException if the file as a whole cannot be read, or holds no card */
    public static CardFile read(Path file) {
        return read(file.toString(), file);
    }

    /** As {@link #read(Path)}, for a file that errors call {@code name}. */
    public static CardFile read(String name, Path file) {
        Optional<Bundle> bundle = Bundle.having(name, file, MseSet.MAIN_FILE);
        if (bundle.isEmpty()) {
            return TextFiles.stream(name, file, MAX_BYTES, text -> read(name, file, new BufferedReader(text)));
        }
        try (Bundle files = bundle.get()) {
            Reading reading = new Reading(name);
            MseSet.read(name, files.text(MseSet.MAIN_FILE).orElse(""), files, reading);
            return reading.finish();
        }
    }

    private static CardFile read(String name, Path file, BufferedReader text) throws IOException {
        Reading reading = new Reading(name);
        String head = head(text);
        String start = head.stripLeading();
        try {
            if (start.startsWith("<")) {
                Cockatrice.read(name, text, FORMATS, MAX_CARDS, reading);
            } else if (start.startsWith("{") || start.startsWith("[") || !readSet(name, file, head, text, reading)) {
                new Records(reading).read(text);
            }
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new InputException(name, line, 0, "this is not card data: " + Records.describe(e), FORMATS, e);
        }
        return reading.finish();
    }

    /** False if the text is no set file. */
    private static boolean readSet(String name, Path file, String head, BufferedReader text, Reading reading)
            throws IOException {
        Optional<CsvSet> table = CsvSet.of(head);
        if (MseSet.fits(head)) {
            try (Bundle files = Bundle.beside(name, file)) {
                MseSet.read(name, TextFiles.rest(name, text), files, reading);
            }
        } else if (YamlSet.fits(name, head)) {
            YamlSet.read(name, TextFiles.rest(name, text), reading);
        } else if (table.isPresent()) {
            table.get().read(name, TextFiles.rest(name, text), reading);
        } else {
            return false;
        }
        return true;
    }

    private static String head(BufferedReader text) throws IOException {
        char[] start = new char[HEAD];
        text.mark(start.length + 1);
        int length = IOUtils.read(text, start);
        text.reset();
        return new String(start, 0, length);
    }

    /** The cards of one or more files, a later over an earlier. */
    public static CardSource cardsOf(List<CardFile> files) {
        CardSource real = stacked(files.stream().map(CardFile::real));
        List<CardData> funny = stacked(files.stream().map(CardFile::funny))
                .withSheets()
                .filter(card -> Stream.concat(
                                Stream.of(card.name()), card.faces().stream().map(CardData.Face::name))
                        .noneMatch(name -> real.find(name).isPresent()))
                .toList();
        return funny.isEmpty() ? real : real.over(CardSource.of(funny));
    }

    private static CardSource stacked(Stream<CardSource> sources) {
        return sources.reduce((below, above) -> above.over(below)).orElseThrow();
    }

    public CardSource cards() {
        return cardsOf(List.of(this));
    }

    /** How many different cards there are. */
    public int count() {
        return (int) cards().all().count();
    }

    /** @throws InputException if the file was cut off, and so must not take the place of other cards */
    public void requireWhole() {
        if (tornLine > 0) {
            throw new InputException(
                    name,
                    tornLine,
                    "this file is cut off: its last line is not a whole record",
                    "Your cards are unchanged. Get the whole file, or mend that line.");
        }
    }

    /** A line for each problem, and one for those past the limit. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        Stream.concat(notes.stream(), problems.stream())
                .forEach(problem -> warnings.add(String.valueOf(problem.getMessage())));
        if (badRecords > problems.size()) {
            warnings.add((badRecords - problems.size()) + " more records were left out");
        }
        return warnings;
    }

    /** Each kind of card joins its own faces, so that namesakes do not swap them. */
    private record Pile(Mtgjson mtgjson, Map<String, CardData> cards) {}

    private static final class Reading implements Records.Sink {
        private final String file;
        private final Pile real = new Pile(new Mtgjson(), new LinkedHashMap<>());
        private final Pile funny = new Pile(new Mtgjson(), new LinkedHashMap<>());
        private final List<InputException> problems = new ArrayList<>();

        /** Most cards are legal in the same formats as thousands of others. */
        private final Map<Map<String, String>, Map<String, String>> legalities = new HashMap<>();

        /** By the real name of a card or face, from any of its printings. */
        private final Map<String, Map<String, String>> otherNames = new HashMap<>();

        private final Map<String, Integer> lines = new HashMap<>();
        private final List<InputException> notes = new ArrayList<>();
        private int badRecords;
        private int tornLine;

        Reading(String file) {
            this.file = file;
        }

        @Override
        public void record(JsonNode record, int line) {
            tornLine = 0;
            try {
                RecordFields fields = new RecordFields(record);
                Pile pile = Printings.isFunny(fields) ? funny : real;
                boolean fromMtgjson = record.has("type") && !record.has("object") && !record.has("type_line");
                Map<String, String> formats = Printings.legalities(fields);
                Map<String, String> shared = formats == null ? null : legalities.computeIfAbsent(formats, Map::copyOf);
                Printings.otherNames(fields).forEach((other, name) -> otherNames
                        .computeIfAbsent(CardNames.single(name), key -> new HashMap<>())
                        .put(other, CardNames.single(name)));
                for (CardData card : fromMtgjson ? pile.mtgjson().cards(fields) : Scryfall.cards(fields)) {
                    pile.cards().computeIfAbsent(card.name(), name -> card.plus(shared, Map.of()));
                    lines.putIfAbsent(card.name(), line);
                }
            } catch (BadRecord e) {
                String name = record.path("name").asText();
                leftOut(name.isBlank() || name.length() > 200 ? "a record" : name, e.getMessage(), line);
            }
            if (size() > MAX_CARDS) {
                throw new InputException(file, line, "this file is over the limit of " + MAX_CARDS + " cards", FORMATS);
            }
        }

        @Override
        public void unreadable(String problem, int line) {
            tornLine = line;
            leftOut("a record", problem, line);
        }

        @Override
        public void gap(int line) {
            throw new InputException(
                    file,
                    line,
                    "a part of this file is missing: there are zero bytes in its place",
                    "Get the whole file.");
        }

        private int size() {
            return real.cards().size() + funny.cards().size();
        }

        @Override
        public void note(String text, int line) {
            notes.add(new InputException(file, line, text, ""));
        }

        @Override
        public void leftOut(String what, @Nullable String why, int line) {
            if (badRecords++ < MAX_PROBLEMS) {
                problems.add(new InputException(file, line, what + " is left out: " + why, ""));
            }
        }

        private CardSource named(Pile pile) {
            pile.cards().replaceAll((name, card) -> {
                Map<String, String> names = new HashMap<>(otherNames.getOrDefault(name, Map.of()));
                card.faces().forEach(face -> names.putAll(otherNames.getOrDefault(face.name(), Map.of())));
                return names.isEmpty() ? card : card.plus(null, names);
            });
            return CardSource.of(pile.cards().values());
        }

        CardFile finish() {
            Stream.of(real, funny)
                    .flatMap(pile -> pile.mtgjson().incomplete().stream())
                    .forEach(name -> leftOut(name, "the file does not have all of its faces", 0));
            if (size() == 0) {
                String why = problems.isEmpty() ? "" : " (" + problems.get(0).problem() + ")";
                throw new InputException(file, "there are no cards in this file" + why, FORMATS);
            }
            return new CardFile(
                    file,
                    named(real),
                    named(funny),
                    List.copyOf(problems),
                    badRecords,
                    tornLine,
                    Collections.unmodifiableMap(lines),
                    List.copyOf(notes));
        }
    }
}
