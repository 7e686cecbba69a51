package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a phrase can begin with. Most phrases cannot begin at most places, and this says so without trying them. It may
 * allow too much, but never too little.
 */
public final class Opening {
    private static final int WORD_BITS = 2048;

    private final BitSet words = new BitSet();
    private final BitSet scanners = new BitSet();
    private boolean empty;

    /** The grammar's phrases that only a scanner can read. Until they are known, this allows everything. */
    private @Nullable List<Phrase<?>> scanned;

    /** Works out the openings of a finished grammar: of these phrases, and of all that they are made of. */
    public static void workOut(List<Phrase<?>> roots) {
        Set<Phrase<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Phrase<?>> all = new ArrayList<>(roots);
        seen.addAll(roots);
        for (int index = 0; index < all.size(); index++) {
            all.get(index).parts().stream().filter(seen::add).forEach(all::add);
        }
        List<Phrase<?>> scanned = all.stream().filter(Phrase::isScanned).toList();
        for (int index = 0; index < scanned.size(); index++) {
            scanned.get(index).opening().scanners.set(index);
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
        return Math.floorMod(word.hashCode(), WORD_BITS);
    }

    void addWord(String word) {
        words.set(bit(word));
    }

    /** It can have no words at all. */
    void addEmpty() {
        empty = true;
    }

    /** Takes in what a first part can begin with, and says whether that part can have no words. */
    boolean addPart(Opening part) {
        if (!part.equals(this)) {
            words.or(part.words);
            scanners.or(part.scanners);
        }
        return part.empty;
    }

    boolean allows(Parser parser, int place) {
        return empty
                || scanned == null
                || words.get(parser.bit(place))
                || (!scanners.isEmpty() && scanners.intersects(parser.scanning(place, scanned)));
    }

    private int size() {
        return words.cardinality() + scanners.cardinality() + (empty ? 1 : 0);
    }
}
