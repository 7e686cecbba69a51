package io.github.manarete.internal.cards.data;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.manarete.fact.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads Scryfall's card objects. */
final class Scryfall {
    private Scryfall() {}

    /** The cards that an object stands for: none for a token, and two for some reversible printings. */
    static List<CardData> cards(RecordFields record) throws BadRecord {
        String kind = record.orEmpty("object");
        if (!kind.isEmpty() && !kind.equals("card")) {
            return List.of();
        }
        String name = record.required("name");
        String layout = Objects.requireNonNullElse(record.optional("layout"), Layouts.NORMAL);
        // Some playtest cards have the names of real ones.
        if (Printings.isPlaytest(record) || !Layouts.isCard(layout, record.orEmpty("type_line"))) {
            return List.of();
        }
        List<Color> identity = record.colors("color_identity");
        JsonNode listed = record.node().path("card_faces");
        if (listed.isEmpty()) {
            if (Layouts.hasSeveralFaces(layout)) {
                throw new BadRecord("it has no \"card_faces\"");
            }
            return List.of(new CardData(name, layout, List.of(face(record, identity == null)), identity));
        }
        List<CardData.Face> faces = new ArrayList<>();
        for (JsonNode face : listed) {
            faces.add(face(new RecordFields(face), identity == null));
        }
        if (!layout.equals(Layouts.REVERSIBLE)) {
            return List.of(new CardData(name, layout, faces, identity));
        }
        String printed = listed.path(0).path("layout").asText(Layouts.NORMAL);
        return Layouts.hasSeveralFaces(printed)
                        || !Layouts.isCard(printed, faces.get(0).typeLine())
                ? List.of()
                : faces.stream()
                        .map(face -> new CardData(face.name(), printed, List.of(face), identity))
                        .toList();
    }

    /** @param typed whether a person may have typed it, since it lacks what Scryfall always says */
    private static CardData.Face face(RecordFields face, boolean typed) throws BadRecord {
        List<Color> indicator = face.colors("color_indicator");
        String name = face.required("name");
        String cost = face.orEmpty("mana_cost");
        String types = face.required("type_line");
        return new CardData.Face(
                name,
                typed ? TypedMana.cost(cost) : cost,
                typed ? TypedTypeLine.of(types) : types,
                text(face),
                face.optional("power"),
                face.optional("toughness"),
                face.optional("loyalty"),
                face.optional("defense"),
                indicator == null || indicator.isEmpty() ? face.colors("colors") : indicator);
    }

    /** Scryfall gives a card with no text an empty one, so a missing text must not pass for that. */
    private static String text(RecordFields face) throws BadRecord {
        String text = face.optional("oracle_text");
        if (text == null) {
            throw new BadRecord("it has no \"oracle_text\"");
        }
        return text;
    }
}
