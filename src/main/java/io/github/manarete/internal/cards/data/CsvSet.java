package io.github.manarete.internal.cards.data;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** Reads a set that a spreadsheet saved: a row that names the columns, and then a card a row. */
final class CsvSet {
    private static final int MOST_LINES_ABOVE = 10;
    private static final int LONGEST_HEADER = 5_000;
    private static final String KEYWORDS = "keywords";
    private static final Pattern NUMBERED = Pattern.compile("(?:ability|effect)\\d");
    private static final Pattern LINE_BREAK = Pattern.compile("(?i)\\\\n|<br ?/?>|(?<![\\d+]) \\| |\\u000b");
    private static final String HEADINGS = "Name the columns: Name, Cost, Type, Text, Power, Toughness.";

    private final int linesAbove;
    private final CSVFormat format;
    private final List<String> headings;

    private CsvSet(int linesAbove, CSVFormat format, List<String> headings) {
        this.linesAbove = linesAbove;
        this.format = format;
        this.headings = headings;
    }

    /** A reader for a text in which one of the first lines has the names of several fields. */
    static Optional<CsvSet> of(String head) {
        List<String> lines = head.lines().limit(MOST_LINES_ABOVE).toList();
        return IntStream.range(0, lines.size())
                .filter(place -> lines.get(place).length() < LONGEST_HEADER)
                .boxed()
                .flatMap(place -> Stream.of(',', ';', '\t')
                        .map(delimiter -> new CsvSet(
                                place,
                                CSVFormat.DEFAULT
                                        .builder()
                                        .setDelimiter(delimiter)
                                        .setIgnoreSurroundingSpaces(true)
                                        .setIgnoreEmptyLines(false)
                                        .get(),
                                List.of(lines.get(place).replace("\"", "").split(delimiter.toString(), -1)))))
                .filter(table -> table.columns().size() > (table.columns().containsKey(SetFields.NAME) ? 1 : 2))
                .findFirst();
    }

    /** For each field, the places of its columns. Only text may have several. */
    private Map<String, List<Integer>> columns() {
        Map<String, List<Integer>> columns = new HashMap<>();
        for (int place = 0; place < headings.size(); place++) {
            String heading = SetFields.squeezed(headings.get(place));
            String field = NUMBERED.matcher(heading).matches()
                    ? SetFields.TEXT
                    : SetFields.field(heading).orElse(heading.equals(KEYWORDS) ? KEYWORDS : "");
            if (!field.isEmpty()) {
                columns.computeIfAbsent(field, none -> new ArrayList<>()).add(place);
            }
        }
        columns.replaceAll((field, places) -> field.equals(SetFields.TEXT)
                ? places
                : List.of(Collections.min(places, Comparator.comparing(place -> SetFields.rank(headings.get(place))))));
        return columns;
    }

    void read(String file, String text, Records.Sink sink) {
        Map<String, List<Integer>> columns = columns();
        checkHeadings(file, columns, sink);
        SetCards cards = new SetCards(sink);
        String table = text.lines()
                .skip(linesAbove)
                .map(each -> each.startsWith("```") ? "" : each)
                .collect(Collectors.joining("\n"));
        int line = linesAbove + 1;
        try (CSVParser rows = CSVParser.parse(table, format)) {
            for (CSVRecord row : rows) {
                if (!row.stream()
                        .map(String::strip)
                        .toList()
                        .equals(headings.stream().map(String::strip).toList())) {
                    card(row, columns, line, cards);
                }
                line = linesAbove + (int) rows.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(
                    file, line, 0, "a quotation mark in this row is unmatched", "Double one that is in a cell.", e);
        }
    }

    private void checkHeadings(String file, Map<String, List<Integer>> columns, Records.Sink sink) {
        List<String> unused = IntStream.range(0, headings.size())
                .filter(place -> columns.values().stream().noneMatch(places -> places.contains(place)))
                .mapToObj(place -> headings.get(place).strip())
                .filter(heading -> !SetFields.isNote(heading))
                .map(heading -> '"' + heading + '"')
                .toList();
        for (String field : List.of(SetFields.NAME, SetFields.COST, SetFields.TYPE, SetFields.TEXT)) {
            if (!columns.containsKey(field)) {
                throw new InputException(
                        file,
                        linesAbove + 1,
                        "no column has the cards' "
                                + field.replace("oracle", "rules").replace('_', ' ')
                                + (unused.isEmpty() ? "" : ", and these are not known: " + String.join(", ", unused)),
                        HEADINGS);
            }
        }
        if (!unused.isEmpty()) {
            sink.note("these columns are passed over: " + String.join(", ", unused), linesAbove + 1);
        }
    }

    private void card(CSVRecord row, Map<String, List<Integer>> columns, int line, SetCards cards) {
        Map<String, String> card = new HashMap<>();
        columns.forEach((field, places) -> card.put(
                field,
                places.stream()
                        .filter(row::isSet)
                        .map(place -> row.get(place).strip())
                        .filter(cell -> !cell.isEmpty())
                        .distinct()
                        .collect(Collectors.joining("\n"))));
        String name = card.getOrDefault(SetFields.NAME, "");
        String text = LINE_BREAK.matcher(card.getOrDefault(SetFields.TEXT, "")).replaceAll("\n");
        if (name.isEmpty() && text.isEmpty()) {
            return;
        } else if (row.stream().skip(headings.size()).anyMatch(cell -> !cell.isBlank())) {
            cards.leaveOut(
                    name, "its row has more cells than there are columns. Put text with a comma in quotes", line);
            return;
        }
        card.put(SetFields.TEXT, withKeywords(card.getOrDefault(KEYWORDS, ""), text));
        // A column of colors sorts the cards, with words such as "Gold". It counts only where no cost tells the color.
        if (card.getOrDefault(SetFields.COST, "").matches(".*\\w.*")
                || Spelling.fold(card.getOrDefault(SetFields.TYPE, "")).contains("land")) {
            card.remove("colors");
        }
        card.values().removeIf(String::isEmpty);
        cards.add(name.contains("//") ? List.of(half(card, 0), half(card, 1)) : List.of(card), line);
    }

    /** The text after a line of those keywords that it does not mention. */
    static String withKeywords(String keywords, String text) {
        String more = Stream.of(StringUtils.split(keywords, ",;\n"))
                .map(String::strip)
                .filter(keyword -> keyword.length() > 1 && !mentions(text, keyword))
                .collect(Collectors.joining(", "));
        return (more + "\n" + text).strip();
    }

    /** A sentence that gives the keyword to something is no mention. */
    private static boolean mentions(String text, String keyword) {
        return Pattern.compile("(?i)(?<!\\b(?:with|without|gains?|has|have|loses?|and) )\\b" + Pattern.quote(keyword))
                .matcher(text)
                .find();
    }

    /** Both faces share a row, with {@code //} between them. What is written once is the front's, but for the type. */
    private static Map<String, String> half(Map<String, String> card, int place) {
        Map<String, String> face = new HashMap<>();
        card.forEach((field, cell) -> {
            String[] parts = cell.split("//", 2);
            if (place < parts.length || field.equals(SetFields.TYPE)) {
                face.put(field, parts[Math.min(place, parts.length - 1)]);
            }
        });
        return face;
    }
}
