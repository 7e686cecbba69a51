package io.github.manarete.internal.cards.data;

import io.github.manarete.fact.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads MTGJSON's records, each of which is one face, and joins them into cards. */
final class Mtgjson {
    private static final Pattern LOYALTY_COST = Pattern.compile("\\[([+−-]?[0-9X]+)]:");

    private final Map<String, Map<String, CardData.Face>> waiting = new LinkedHashMap<>();

    /** The card that this face completes, if it does. */
    List<CardData> cards(RecordFields record) throws BadRecord {
        String name = record.required("name");
        String given = record.required("layout");
        String layout = given.equals("aftermath") ? "split" : given;
        if (Printings.isPlaytest(record) || !Layouts.isCard(layout, record.orEmpty("type"))) {
            return List.of();
        }
        CardData.Face face = face(record, Objects.requireNonNullElse(record.optional("faceName"), name));
        List<Color> identity = record.colors("colorIdentity");
        List<String> names = List.of(name.split(" // "));
        if (layout.equals(Layouts.REVERSIBLE)) {
            return Set.copyOf(names).size() == 1
                    ? List.of(new CardData(face.name(), Layouts.NORMAL, List.of(face), identity))
                    : List.of();
        }
        // A meld card is named after its result too, which is not a face of it.
        if (names.size() == 1 || layout.equals("meld")) {
            return List.of(new CardData(face.name(), layout, List.of(face), identity));
        }
        Map<String, CardData.Face> faces = waiting.computeIfAbsent(name, unused -> new TreeMap<>());
        faces.putIfAbsent(record.required("side"), face);
        return faces.size() < names.size()
                ? List.of()
                : List.of(new CardData(name, layout, List.copyOf(faces.values()), identity));
    }

    /** The cards of which some faces never came, as in deck files, which list only the front. */
    List<String> incomplete() {
        return waiting.entrySet().stream()
                .filter(card -> card.getValue().size() < card.getKey().split(" // ").length)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static CardData.Face face(RecordFields record, String name) throws BadRecord {
        return new CardData.Face(
                name,
                record.orEmpty("manaCost"),
                record.required("type"),
                // The brackets around a loyalty cost are MTGJSON's own.
                LOYALTY_COST.matcher(record.orEmpty("text")).replaceAll("$1:"),
                record.optional("power"),
                record.optional("toughness"),
                record.optional("loyalty"),
                record.optional("defense"),
                record.colors("colors"));
    }
}
