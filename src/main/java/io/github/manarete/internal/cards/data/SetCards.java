package io.github.manarete.internal.cards.data;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.files.CardNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Takes the cards of one set file, each face a map by {@link SetFields}, and passes them on in Scryfall's shape. */
final class SetCards {
    private static final Pattern NOTHING = Pattern.compile("(?i)[-–—/]?|n/a|none|\\(none\\)");
    private static final Pattern VALUE = Pattern.compile("(?i)[-+]?\\d{1,6}|(?:\\d+[-+])?[*X](?:[-+]\\d+)?");
    private static final Pattern TRANSFORMS = Pattern.compile("(?i)transform|daybound|disturb|\\bcraft\\b");
    private static final List<String> COLORS = List.of("white", "blue", "black", "red", "green");
    private static final String LETTERS = "WUBRG";

    private final Records.Sink sink;
    private final Map<String, Integer> lines = new HashMap<>();

    SetCards(Records.Sink sink) {
        this.sink = sink;
    }

    void add(List<Map<String, String>> faces, int line) {
        String name = faces.stream().map(face -> name(face)).collect(Collectors.joining(" // "));
        try {
            List<ObjectNode> records = new ArrayList<>();
            for (Map<String, String> face : faces) {
                records.add(face(face, records.isEmpty()));
            }
            ObjectNode record = records.get(0);
            if (!Layouts.isCard(Layouts.NORMAL, record.path(SetFields.TYPE).asText())) {
                return;
            }
            if (records.size() > 1) {
                record = JsonNodeFactory.instance.objectNode().put("name", name);
                record.putArray("card_faces").addAll(records);
            }
            Integer first = lines.putIfAbsent(CardNames.normalize(name), line);
            if (first != null) {
                throw new BadRecord("the card on line " + first + " has the same name");
            }
            String layout = get(faces.get(0), "layout").toLowerCase(Locale.ROOT);
            sink.record(record.put("layout", layout.isEmpty() ? layoutOf(records) : layout), line);
        } catch (BadRecord e) {
            leaveOut(name, String.valueOf(e.getMessage()), line);
        }
    }

    void leaveOut(String name, String why, int line) {
        sink.leftOut(name.isBlank() || name.length() > 200 ? "a card" : name, why, line);
    }

    private static String name(Map<String, String> face) {
        return StringUtils.normalizeSpace(get(face, SetFields.NAME)).replace('’', '\'');
    }

    private static String get(Map<String, String> face, String field) {
        String value = face.getOrDefault(field, "").replace('\u00a0', ' ').strip();
        return NOTHING.matcher(value).matches() ? "" : value;
    }

    private static ObjectNode face(Map<String, String> face, boolean front) throws BadRecord {
        String types = (get(face, "supertype") + " " + get(face, SetFields.TYPE)).strip();
        if (name(face).isEmpty() || types.isEmpty()) {
            throw new BadRecord(name(face).isEmpty() ? "it has no name" : "it has no type");
        }
        String subtypes = get(face, "subtype");
        String typeLine = TypedTypeLine.of(
                subtypes.isEmpty() || types.endsWith(" " + subtypes) ? types : types + " — " + subtypes);
        ObjectNode record = JsonNodeFactory.instance
                .objectNode()
                .put(SetFields.NAME, name(face))
                .put(SetFields.COST, get(face, SetFields.COST).replaceFirst("\\.0+$", ""))
                .put(SetFields.TYPE, typeLine)
                .put(SetFields.TEXT, get(face, SetFields.TEXT));
        addNumbers(face, record, front);
        for (String field : List.of("colors", "color_indicator")) {
            if (face.containsKey(field)) {
                colors(get(face, field)).forEach(record.putArray(field)::add);
            }
        }
        return record;
    }

    private static void addNumbers(Map<String, String> face, ObjectNode record, boolean front) throws BadRecord {
        String types = StringUtils.substringBefore(record.path(SetFields.TYPE).asText(), "—");
        Map<String, String> numbers = new HashMap<>(face);
        String both = get(face, "pt");
        String[] size = both.split("[/\\\\]", -1);
        if (size.length == 2) {
            numbers.putAll(Map.of("power", size[0], "toughness", size[1]));
        } else if (!both.isEmpty() && types.matches(".*(Planeswalker|Battle).*")) {
            numbers.put(types.contains("Battle") ? "defense" : "loyalty", both);
        } else if (!both.isEmpty()) {
            throw new BadRecord(notASize(both));
        }
        Map<String, String> needed =
                Map.of("power", "Creature", "toughness", "Creature", "loyalty", "Planeswalker", "defense", "Battle");
        for (String field : List.of("power", "toughness", "loyalty", "defense")) {
            String value = get(numbers, field).replaceFirst("\\.0+$", "").replace(" ", "");
            if (size.length == 2 && !value.isEmpty() && !VALUE.matcher(value).matches()) {
                throw new BadRecord(notASize(both));
            } else if (!value.isEmpty()) {
                record.put(field, value);
            } else if (types.contains(needed.get(field)) && (front || !field.equals("loyalty"))) {
                throw new BadRecord("it has no " + field);
            }
        }
    }

    private static String notASize(String text) {
        return "\"" + text + "\" is no power and toughness such as 2/3. If a spreadsheet made a date of it, format"
                + " that column as text";
    }

    /** The letters of colors that are given as letters or as words. */
    static List<String> colors(String text) throws BadRecord {
        List<String> letters = new ArrayList<>();
        for (String word : StringUtils.split(text.toLowerCase(Locale.ROOT), " ,/-&{}\n")) {
            if (COLORS.contains(word)) {
                letters.add(String.valueOf(LETTERS.charAt(COLORS.indexOf(word))));
            } else if (word.matches("[wubrg]+")) {
                letters.addAll(List.of(word.toUpperCase(Locale.ROOT).split("")));
            } else if (!word.matches("and|c|colou?rless|a|artifact")) {
                throw new BadRecord("\"" + word + "\" is no color");
            }
        }
        return letters;
    }

    /** For a file that does not say. */
    private static String layoutOf(List<ObjectNode> faces) {
        if (faces.size() == 1) {
            return Layouts.NORMAL;
        }
        ObjectNode front = faces.get(0);
        ObjectNode back = faces.get(1);
        if (is(back, "Adventure|Omen")) {
            return "adventure";
        } else if (is(front, "Instant|Sorcery|Room") && is(back, "Instant|Sorcery|Room")) {
            return "split";
        }
        boolean playable = !back.path(SetFields.COST).asText().isEmpty() || is(back, "Land");
        boolean transforms = is(front, "Battle")
                || TRANSFORMS.matcher(front.path(SetFields.TEXT).asText()).find();
        return playable && !transforms ? "modal_dfc" : "transform";
    }

    private static boolean is(ObjectNode face, String types) {
        return face.path(SetFields.TYPE).asText().matches(".*\\b(?:" + types + ")\\b.*");
    }
}
