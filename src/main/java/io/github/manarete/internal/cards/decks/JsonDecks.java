package io.github.manarete.internal.cards.decks;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.manarete.internal.files.InputException;
import java.util.ArrayList;
import java.util.List;

/** Reads MTGJSON's deck files, and the decks that Archidekt's API gives. */
final class JsonDecks {
    private static final String HINT = "Use a deck from MTGJSON or Archidekt, or list its cards as text.";

    private JsonDecks() {}

    static List<DeckEntry> read(String file, String text) {
        JsonNode root;
        try {
            root = new ObjectMapper().readTree(text);
        } catch (JsonProcessingException e) {
            throw new InputException(
                    file,
                    e.getLocation() == null ? 0 : e.getLocation().getLineNr(),
                    0,
                    "this is not valid JSON: " + e.getOriginalMessage(),
                    HINT,
                    e);
        }
        JsonNode data = root.has("data") ? root.path("data") : root;
        List<DeckEntry> entries = new ArrayList<>();
        if (data.has("mainBoard")) {
            data.path("commander")
                    .forEach(card -> entries.add(entry(file, card.path("count"), card, DeckEntry.Section.COMMANDER)));
            data.path("mainBoard")
                    .forEach(card -> entries.add(entry(file, card.path("count"), card, DeckEntry.Section.MAIN)));
            data.path("sideBoard")
                    .forEach(card -> entries.add(entry(file, card.path("count"), card, DeckEntry.Section.SIDEBOARD)));
        } else if (root.path("cards").path(0).path("card").has("oracleCard")) {
            root.path("cards")
                    .forEach(card -> entries.add(entry(
                            file, card.path("quantity"), card.path("card").path("oracleCard"), section(root, card))));
        } else {
            throw new InputException(file, "this JSON is not a deck", HINT);
        }
        return entries;
    }

    private static DeckEntry entry(String file, JsonNode count, JsonNode card, DeckEntry.Section section) {
        return new DeckEntry(
                0, DeckEntry.count(file, 0, count.asText()), card.path("name").asText(), section, false);
    }

    /** At Archidekt, a card's first category says where it belongs. */
    private static DeckEntry.Section section(JsonNode deck, JsonNode card) {
        String first = card.path("categories").path(0).asText();
        if (first.equalsIgnoreCase("Sideboard")) {
            return DeckEntry.Section.SIDEBOARD;
        }
        for (JsonNode category : deck.path("categories")) {
            if (category.path("name").asText().equals(first)
                    && !category.path("includedInDeck").asBoolean(true)) {
                return DeckEntry.Section.OTHER;
            }
        }
        return first.equalsIgnoreCase("Commander") ? DeckEntry.Section.COMMANDER : DeckEntry.Section.MAIN;
    }
}
