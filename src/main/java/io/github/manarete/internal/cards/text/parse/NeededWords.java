package io.github.manarete.internal.cards.text.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sets of words, any one of which will do. Most are ruled out by their sketch alone, as in a Bloom filter. */
final class NeededWords {
    private final List<List<String>> sets = new ArrayList<>();
    private long[] sketches = {};

    /** Two bits that stand for a word. The sketch of several words has the bits of each. */
    static long sketch(String word) {
        int hash = word.hashCode() * 0x9E3779B9;
        return (1L << (hash >>> 26)) | (1L << ((hash >>> 20) & 63));
    }

    void allow(List<String> words) {
        long sketch = 0;
        for (String word : words) {
            sketch |= sketch(word);
        }
        for (int index = 0; index < sketches.length; index++) {
            if ((sketches[index] & ~sketch) == 0 && words.containsAll(sets.get(index))) {
                return;
            }
        }
        sketches = Arrays.copyOf(sketches, sketches.length + 1);
        sketches[sets.size()] = sketch;
        sets.add(words);
    }

    /** Whether all the words of some set come at or after a place. */
    boolean areMet(Parser parser, int place) {
        long atHand = parser.sketch(place);
        for (int index = 0; index < sketches.length; index++) {
            if ((sketches[index] & ~atHand) == 0 && parser.stillHas(sets.get(index), place)) {
                return true;
            }
        }
        return false;
    }
}
