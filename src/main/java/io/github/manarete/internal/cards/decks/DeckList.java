package io.github.manarete.internal.cards.decks;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.UnplayableCardException;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.files.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cards that a file lists. Immutable and safe to share between threads. */
public final class DeckList {
    /** The most cards that a list may have. */
    public static final int MOST_CARDS = 10_000;

    static final int COMMANDER_DECK = 100;
    static final int MOST_COMMANDERS = 2;

    /** Looking for a near name among all cards takes a moment. */
    private static final int MOST_HINTS = 5;

    private final String file;
    private final List<DeckEntry> entries;

    private DeckList(String file, List<DeckEntry> entries) {
        this.file = file;
        this.entries = entries;
    }

    /** @throws InputException if the file cannot be read or is no deck list */
    public static DeckList read(Path file) {
        return parse(file.toString(), TextFiles.read(file));
    }

    /** As {@link #read}, for a text that errors call by this name. Its format is told from what it holds. */
    public static DeckList parse(String file, String text) {
        String body = text.replace("\uFEFF", "");
        String start = body.stripLeading();
        List<DeckEntry> entries = start.startsWith("<")
                ? XmlDecks.read(file, start)
                : start.startsWith("{") ? JsonDecks.read(file, body) : new TextDecks(file).read(body);
        if (entries.stream().mapToLong(DeckEntry::count).sum() > MOST_CARDS) {
            throw new InputException(
                    file, "this list is over the limit of " + MOST_CARDS + " cards", "Check its numbers.");
        }
        return new DeckList(file, withCommandersFromTheSideboard(entries));
    }

    /** MTGO has no place for commanders but the sideboard. */
    private static List<DeckEntry> withCommandersFromTheSideboard(List<DeckEntry> entries) {
        long aside = total(entries, DeckEntry.Section.SIDEBOARD);
        boolean commanders = aside <= MOST_COMMANDERS
                && total(entries, DeckEntry.Section.COMMANDER) == 0
                && total(entries, DeckEntry.Section.MAIN) + aside == COMMANDER_DECK;
        return entries.stream()
                .map(entry -> commanders && entry.section() == DeckEntry.Section.SIDEBOARD
                        ? entry.in(DeckEntry.Section.COMMANDER)
                        : entry)
                .toList();
    }

    private static long total(List<DeckEntry> entries, DeckEntry.Section section) {
        return DeckEntry.total(
                entries.stream().filter(entry -> entry.section() == section).toList());
    }

    /** How many cards it has in a sideboard, which takes no part in a game. */
    public int sideboard() {
        return count(DeckEntry.Section.SIDEBOARD);
    }

    int count(DeckEntry.Section section) {
        return (int) total(entries, section);
    }

    /**
     * The deck, in alphabetical order, so that the order of a list makes no difference to a game.
     *
     * @throws InputException naming every card that is unknown or cannot be played, or if there are no cards
     */
    public Position.Deck deck(String player, Catalogue catalogue) {
        List<CardDefinition> cards = new ArrayList<>();
        List<CardDefinition> commanders = new ArrayList<>();
        Map<String, String> refused = new LinkedHashMap<>();
        for (DeckEntry entry : entries) {
            boolean commander = entry.section() == DeckEntry.Section.COMMANDER;
            if (entry.count() > 0 && (commander || entry.section() == DeckEntry.Section.MAIN)) {
                find(entry, catalogue, refused).ifPresent(card -> (commander ? commanders : cards)
                        .addAll(Collections.nCopies(entry.count(), card)));
            }
        }
        if (!refused.isEmpty()) {
            throw new InputException(
                    file,
                    refused.size() + (refused.size() == 1 ? " card" : " cards") + " of this deck cannot be played:\n  "
                            + String.join("\n  ", refused.values()),
                    "Get real cards with \"manarete cards update\" or --cards, or write one in DRL, beginning with \"manarete new NAME\".");
        }
        if (cards.isEmpty()) {
            throw new InputException(file, "this deck has no cards", "List them one to a line, like: 4 Lightning Bolt");
        }
        cards.sort(Comparator.comparing(CardDefinition::name));
        commanders.sort(Comparator.comparing(CardDefinition::name));
        return new Position.Deck(player, cards, commanders);
    }

    private static Optional<CardDefinition> find(DeckEntry entry, Catalogue catalogue, Map<String, String> refused) {
        String where = entry.line() == 0 ? "" : "line " + entry.line() + ": ";
        try {
            Optional<CardDefinition> card = catalogue.find(entry.name());
            if (card.isEmpty() && !entry.mayBeHeading() && !refused.containsKey(entry.name())) {
                String hint = refused.size() < MOST_HINTS ? Spelling.hint(entry.name(), catalogue.names(), "") : "";
                refused.put(entry.name(), (where + "unknown card \"" + entry.name() + "\". " + hint).strip());
            }
            return card;
        } catch (UnplayableCardException e) {
            refused.putIfAbsent(e.card(), where + e.getMessage());
            return Optional.empty();
        }
    }
}
