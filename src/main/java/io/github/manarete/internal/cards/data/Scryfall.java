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
        // An export may leave out the empty color identity of a colorless card.
        boolean typed = record.colors("color_identity") == null
                && !(record.node().has("cmc") && record.node().has("legalities"));
        JsonNode listed = record.node().path("card_faces");
        if (listed.isEmpty()) {
            if (Layouts.hasSeveralFaces(layout)) {
                throw new BadRecord("it has no \"card_faces\"");
            }
            return List.of(card(record, name, layout, List.of(face(record, typed)), typed));
        }
        List<CardData.Face> faces = new ArrayList<>();
        for (JsonNode face : listed) {
            faces.add(face(new RecordFields(face), typed));
        }
        if (!layout.equals(Layouts.REVERSIBLE)) {
            return List.of(card(record, name, layout, faces, typed));
        }
        String printed = listed.path(0).path("layout").asText(Layouts.NORMAL);
        List<CardData> sides = new ArrayList<>();
        if (!Layouts.hasSeveralFaces(printed)
                && Layouts.isCard(printed, faces.get(0).typeLine())) {
            for (CardData.Face face : faces) {
                sides.add(card(record, face.name(), printed, List.of(face), typed));
            }
        }
        return List.copyOf(sides);
    }

    private static CardData card(
            RecordFields record, String name, String layout, List<CardData.Face> faces, boolean typed)
            throws BadRecord {
        List<Color> identity = record.colors("color_identity");
        return new CardData(name, layout, faces, identity != null || typed ? identity : ColorIdentity.of(faces, false));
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
