package io.github.manarete.internal.cards.data;

import io.github.manarete.internal.files.Bundle;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads Magic Set Editor's sets: lines of {@code key: value}, nested by tabs, in a file named {@code set}. */
final class MseSet {
    static final String MAIN_FILE = "set";

    private static final Pattern START = Pattern.compile("\\s*+(?:#.*+\\s*+)*+mse[ _]version:");
    private static final Pattern CHAPTER = Pattern.compile("(?m)^[IV]++(?:, ?[IV]++)*+ ?[—–-]");
    private static final int BOXES = 8;
    private static final List<String> NUMERALS = List.of("I", "II", "III");

    private final SetCards cards;

    /** A key, with underscores for spaces, and its value or the lines under it, one tab to the left. */
    private record Entry(String key, String value, int line) {}

    private MseSet(SetCards cards) {
        this.cards = cards;
    }

    static boolean fits(String head) {
        return START.matcher(head).lookingAt();
    }

    /** A card may be in a file of its own, which then goes by the line that includes it. */
    static void read(String file, String text, Bundle files, Records.Sink sink) {
        MseSet set = new MseSet(new SetCards(sink));
        for (Entry entry : entries(text)) {
            if (entry.key().equals("game") && !Spelling.fold(entry.value()).startsWith("magic")) {
                throw new InputException(
                        file, entry.line(), "this set is for the game \"" + entry.value() + "\"", "Give a Magic set.");
            } else if (entry.key().equals("card")) {
                set.card(entry.value(), entry.line());
            } else if (entry.key().equals("include_file")) {
                files.text(entry.value())
                        .ifPresentOrElse(
                                included -> entries(included).stream()
                                        .filter(each -> each.key().equals("card"))
                                        .forEach(each -> set.card(each.value(), entry.line())),
                                () -> set.cards.leaveOut(entry.value(), "the set has no such file", entry.line()));
            }
        }
    }

    private static List<Entry> entries(String text) {
        List<Entry> entries = new ArrayList<>();
        List<String> lines = text.lines().toList();
        int place = 0;
        while (place < lines.size()) {
            String[] parts = lines.get(place++).split(":", 2);
            int line = place;
            StringBuilder value = new StringBuilder(parts.length == 2 ? parts[1].strip() : "");
            while (place < lines.size()
                    && (lines.get(place).startsWith("\t") || lines.get(place).isBlank())) {
                value.append('\n').append(StringUtils.substring(lines.get(place++), 1));
            }
            entries.add(new Entry(
                    parts[0].strip().replace(' ', '_'), value.toString().strip(), line));
        }
        return entries;
    }

    private void card(String block, int line) {
        Map<String, String> card = new HashMap<>();
        entries(block).forEach(entry -> card.put(entry.key(), MseMarkup.plain(entry.value())));
        card.values().removeIf(String::isEmpty);
        String style = card.getOrDefault("stylesheet", "");
        boolean blank = !card.containsKey("name") && !card.containsKey("rule_text");
        if (blank
                || style.matches(".*(token|emblem).*")
                || card.getOrDefault("super_type", "").contains("Token")) {
            return;
        }
        try {
            Map<String, String> front = face(card, "", 0);
            if (style.contains("flip") || style.contains("split") || style.contains("aftermath")) {
                front.put("layout", card.containsKey("name_2") ? style.contains("flip") ? "flip" : "split" : "");
            }
            cards.add(card.containsKey("name_2") ? List.of(front, face(card, "_2", BOXES)) : List.of(front), line);
        } catch (BadRecord e) {
            cards.leaveOut(card.getOrDefault("name", ""), String.valueOf(e.getMessage()), line);
        }
    }

    /** @param boxesBefore how many numbered text boxes belong to the faces before it */
    private static Map<String, String> face(Map<String, String> card, String suffix, int boxesBefore) throws BadRecord {
        UnaryOperator<String> field = key -> card.getOrDefault(key + suffix, "");
        String types = field.apply("super_type");
        Map<String, String> face = new HashMap<>(Map.of(
                SetFields.NAME,
                field.apply("name"),
                SetFields.COST,
                field.apply("casting_cost"),
                SetFields.TYPE,
                types,
                "subtype",
                StringUtils.normalizeSpace(field.apply("sub_type"))));
        List<String> boxes = IntStream.rangeClosed(1, BOXES)
                .mapToObj(box -> card.getOrDefault("level_" + (boxesBefore + box) + "_text", ""))
                .toList();
        String text = field.apply("rule_text");
        if (types.contains("Planeswalker")) {
            text = loyaltyAbilities(card, text, boxes, boxesBefore);
        } else if (field.apply("sub_type").contains("Saga")) {
            text = chapters(card, text, boxes);
        } else if (!boxes.get(1).isEmpty() && (text.isEmpty() || card.containsKey("level_2"))) {
            throw new BadRecord("its levels are in boxes of their own. Write them in the rules text of a plain frame");
        }
        face.put(SetFields.TEXT, text.isEmpty() ? boxes.get(0) : text);
        // The editor keeps the numbers of a card whose type has changed.
        if ((types + field.apply("sub_type")).matches(".*(Creature|Summon|Vehicle|Spacecraft).*")) {
            face.putAll(Map.of("power", field.apply("power"), "toughness", field.apply("toughness")));
        } else if (types.contains("Battle")) {
            face.put("defense", field.apply(card.containsKey("defense" + suffix) ? "defense" : "loyalty"));
        }
        if (types.contains("Planeswalker")) {
            face.put("loyalty", field.apply("loyalty"));
        }
        String frame = field.apply(card.containsKey("indicator" + suffix) ? "indicator" : "card_color");
        if (field.apply("casting_cost").isEmpty() && !types.contains("Land") && !frame.isEmpty()) {
            face.put(
                    "color_indicator",
                    Stream.of(frame.split(", *"))
                            .filter(word -> word.matches("white|blue|black|red|green"))
                            .collect(Collectors.joining(" ")));
        }
        return face;
    }

    /** The costs stand beside numbered boxes, or in older frames beside the lines of the text. */
    private static String loyaltyAbilities(Map<String, String> card, String text, List<String> boxes, int before) {
        List<String> abilities = String.join("", boxes).isEmpty() ? text.lines().toList() : boxes;
        return IntStream.range(0, abilities.size())
                .filter(place -> !abilities.get(place).isBlank())
                .mapToObj(place -> {
                    String cost = card.getOrDefault("loyalty_cost_" + (before + place + 1), "");
                    return (cost.isEmpty() ? "" : StringUtils.stripEnd(cost, ":") + ": ") + abilities.get(place);
                })
                .collect(Collectors.joining("\n"));
    }

    /** The frame draws the numerals, so they are sure only if they are written, or the frame is the usual one. */
    private static String chapters(Map<String, String> card, String text, List<String> boxes) throws BadRecord {
        List<String> filled = boxes.stream().filter(box -> !box.isEmpty()).toList();
        for (String written : List.of(String.join("\n", filled), text, card.getOrDefault("special_text", ""))) {
            if (CHAPTER.matcher(written).find()) {
                return written;
            }
        }
        List<String> chapters = filled.isEmpty() ? text.lines().toList() : filled;
        if (chapters.size() != NUMERALS.size()
                || card.getOrDefault("styling_data", "").matches("(?s).*chapter.number.*")) {
            throw new BadRecord("its chapters have no numerals. Begin each like \"I, II — \"");
        }
        return IntStream.range(0, chapters.size())
                .mapToObj(place -> NUMERALS.get(place) + " — " + chapters.get(place))
                .collect(Collectors.joining("\n"));
    }
}
