package io.github.manarete.internal.cards.text.parse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a phrase can begin with. Most phrases cannot begin at most places, and this says so without trying them. It may
 * allow too much, but never too little.
 */
public final class FirstWords {
    private static final int WORD_BITS = 2048;

    private final long[] words = new long[WORD_BITS / Long.SIZE];

    /** A bit for each scanner. Past 64 they share bits, which only allows more. */
    private long scanners;

    private boolean empty;

    /** The grammar's scanners. Until they are known, this allows everything. */
    private @Nullable List<Phrase.Scanner<?>> scanned;

    /** Works out the openings of a finished grammar: of these phrases, and of all that they are made of. */
    public static void workOut(List<Phrase<?>> roots) {
        Set<Phrase<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Phrase<?>> all = new ArrayList<>(roots);
        seen.addAll(roots);
        for (int index = 0; index < all.size(); index++) {
            all.get(index).parts().stream().filter(seen::add).forEach(all::add);
        }
        List<Phrase.Scanner<?>> scanned = new ArrayList<>();
        for (Phrase<?> phrase : all) {
            Phrase.Scanner<?> scanner = phrase.ownScanner();
            if (scanner != null) {
                if (!scanned.contains(scanner)) {
                    scanned.add(scanner);
                }
                phrase.opening().scanners |= 1L << scanned.indexOf(scanner);
            }
        }
        // Parts first, so that few rounds are needed.
        Collections.reverse(all);
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Phrase<?> phrase : all) {
                int before = phrase.opening().size();
                phrase.widenOpening();
                grew |= phrase.opening().size() > before;
            }
        }
        all.forEach(phrase -> phrase.opening().scanned = scanned);
    }

    static int bit(String word) {
        return word.hashCode() & (WORD_BITS - 1);
    }

    void addWord(String word) {
        int bit = bit(word);
        words[bit / Long.SIZE] |= 1L << bit;
    }

    /** It can have no words at all. */
    void addEmpty() {
        empty = true;
    }

    /** Takes in what a first part can begin with, and says whether that part can have no words. */
    boolean addPart(FirstWords part) {
        if (!part.equals(this)) {
            for (int index = 0; index < words.length; index++) {
                words[index] |= part.words[index];
            }
            scanners |= part.scanners;
        }
        return part.empty;
    }

    boolean allows(Parser parser, int place) {
        int bit = parser.bit(place);
        return empty
                || scanned == null
                || (words[bit / Long.SIZE] & (1L << bit)) != 0
                || parser.scans(place, scanners, scanned);
    }

    private int size() {
        int size = Long.bitCount(scanners) + (empty ? 1 : 0);
        for (long some : words) {
            size += Long.bitCount(some);
        }
        return size;
    }
}
