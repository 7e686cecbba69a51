package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one paragraph. It finds every way to read each phrase at each place just once, so the work is polynomial. */
public final class Parser {
    /** How many different readings of the same words as the same phrase are kept. */
    private static final int MOST_READINGS = 5;

    private final List<Word> words;
    private final List<List<Word>> ownNames;
    private final List<Map<Phrase<?>, List<? extends Parse<?>>>> known = new ArrayList<>();
    private int furthest;

    /**
     * Begins on a paragraph.
     *
     * @param ownNames the names by which the card may call itself
     */
    public Parser(List<Word> words, List<List<Word>> ownNames) {
        this.words = words;
        this.ownNames = ownNames;
        for (int place = 0; place <= words.size(); place++) {
            known.add(new HashMap<>());
        }
    }

    /** The readings of the whole paragraph as this phrase, the preferred one first. */
    public <T> List<Meaning<T>> whole(Phrase<T> phrase) {
        return at(0, phrase).stream()
                .filter(parse -> parse.end() == words.size())
                .map(Parse::meaning)
                .toList();
    }

    /** The place of the first word that no phrase could take. */
    public int furthest() {
        return furthest;
    }

    /** The word at a place, or null past the end. */
    public @Nullable Word word(int place) {
        return place < words.size() ? words.get(place) : null;
    }

    public List<List<Word>> ownNames() {
        return ownNames;
    }

    void reached(int place) {
        furthest = Math.max(furthest, place);
    }

    @SuppressWarnings("unchecked") // Each phrase is the key of its own parses.
    <T> List<Parse<T>> at(int place, Phrase<T> phrase) {
        List<Parse<T>> parses = (List<Parse<T>>) known.get(place).get(phrase);
        if (parses == null) {
            // Marked first, so that a phrase that begins with itself finds nothing instead of looping.
            known.get(place).put(phrase, List.of());
            parses = fewest(phrase.read(this, place));
            known.get(place).put(phrase, parses);
        }
        return parses;
    }

    private <T> List<Parse<T>> fewest(List<Parse<T>> parses) {
        if (parses.size() <= MOST_READINGS) {
            return parses;
        }
        int[] kept = new int[words.size() + 1];
        return parses.stream()
                .filter(parse -> kept[parse.end()]++ < MOST_READINGS)
                .toList();
    }
}
