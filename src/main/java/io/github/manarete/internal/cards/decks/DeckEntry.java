package io.github.manarete.internal.cards.decks;

import io.github.manarete.internal.files.InputException;
import java.util.List;

/**
 * One entry of a deck list.
 *
 * @param line where it stands, or 0 if the format has no lines to speak of
 * @param mayBeHeading whether it is passed over if no card has that name
 */
record DeckEntry(int line, int count, String name, Section section, boolean mayBeHeading) {
    /** The parts of a list. */
    enum Section {
        MAIN,
        COMMANDER,
        SIDEBOARD,
        /** Cards that are only being thought about, tokens, and the like. */
        OTHER
    }

    DeckEntry in(Section value) {
        return new DeckEntry(line, count, name, value, mayBeHeading);
    }

    static long total(List<DeckEntry> entries) {
        return entries.stream()
                .filter(entry -> !entry.mayBeHeading)
                .mapToLong(DeckEntry::count)
                .sum();
    }

    /** A number of cards as a list has it. */
    static int count(String file, int line, String text) {
        if (!text.strip().matches("\\d{1,5}") || Integer.parseInt(text.strip()) > DeckList.MOST_CARDS) {
            throw new InputException(
                    file,
                    line,
                    "\"" + text + "\" cannot be a number of cards",
                    "Write a whole number from 0 to " + DeckList.MOST_CARDS + ".");
        }
        return Integer.parseInt(text.strip());
    }
}
