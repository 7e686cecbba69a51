package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads one paragraph. It finds every way to read each phrase at each place just once, so the work is polynomial. */
public final class Parser {
    private final List<Word> words;
    private final List<List<Word>> ownNames;
    private final List<Map<Phrase<?>, List<? extends Parse<?>>>> known = new ArrayList<>();
    private final List<Attempt> underWay = new ArrayList<>();
    private int furthest;

    /** The depth of the outermost attempt that has met itself, on which all within it depend. */
    private int cycle = Integer.MAX_VALUE;

    private record Attempt(Phrase<?> phrase, int place) {}

    /** Several readings of the same words as the same phrase. A later one is taken only if the earlier are misreadings. */
    private static final class Alternatives<T> implements Meaning<T> {
        private final List<Meaning<T>> meanings = new ArrayList<>();

        @Override
        public T in(Discourse discourse) {
            return meanings.get(discourse.trail().choose(this, meanings.size())).in(discourse);
        }
    }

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

    /** The whole paragraph as this phrase, if its words allow that. */
    public <T> Optional<Meaning<T>> whole(Phrase<T> phrase) {
        return at(0, phrase).stream()
                .filter(parse -> parse.end() == words.size())
                .map(Parse::meaning)
                .findFirst();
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

    /** The readings from a place on: one for each place where the phrase could end, the longest first. */
    @SuppressWarnings("unchecked") // Each phrase is the key of its own parses.
    <T> List<Parse<T>> at(int place, Phrase<T> phrase) {
        List<Parse<T>> parses = (List<Parse<T>>) known.get(place).get(phrase);
        if (parses != null) {
            return parses;
        }
        int depth = underWay.size();
        for (int outer = depth - 1; outer >= 0 && underWay.get(outer).place() == place; outer--) {
            if (underWay.get(outer).phrase().equals(phrase)) {
                // A phrase that begins with itself finds nothing instead of looping.
                cycle = Math.min(cycle, outer);
                return List.of();
            }
        }
        int cycleBefore = cycle;
        cycle = Integer.MAX_VALUE;
        underWay.add(new Attempt(phrase, place));
        parses = packed(phrase.read(this, place));
        underWay.remove(depth);
        if (cycle >= depth) {
            known.get(place).put(phrase, parses);
        }
        cycle = Math.min(cycleBefore, cycle >= depth ? Integer.MAX_VALUE : cycle);
        return parses;
    }

    private static <T> List<Parse<T>> packed(List<Parse<T>> parses) {
        if (parses.size() < 2) {
            return parses;
        }
        Map<Integer, Alternatives<T>> byEnd = new TreeMap<>(Comparator.reverseOrder());
        parses.forEach(parse -> byEnd.computeIfAbsent(parse.end(), end -> new Alternatives<>())
                .meanings
                .add(parse.meaning()));
        List<Parse<T>> packed = new ArrayList<>();
        byEnd.forEach((end, all) -> packed.add(new Parse<>(end, all.meanings.size() == 1 ? all.meanings.get(0) : all)));
        return packed;
    }
}
