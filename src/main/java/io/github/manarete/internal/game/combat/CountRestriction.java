package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.Refusal;
import java.util.BitSet;

/**
 * A restriction on a whole declaration: if any of the {@code when} pairs is declared, then so many of the {@code
 * counted} ones must be.
 *
 * @param byCreature whether the pairs of one creature count as one
 */
record CountRestriction(BitSet when, BitSet counted, boolean byCreature, int least, int most, Refusal refusal) {
    BitSet pairs() {
        return Bits.or(when, counted);
    }

    /** How many count among these pairs, given the creature of each pair. A creature's pairs are next to each other. */
    int count(BitSet pairs, int[] creatures) {
        int count = 0;
        int last = 0;
        for (int pair = counted.nextSetBit(0); pair >= 0; pair = counted.nextSetBit(pair + 1)) {
            if (pairs.get(pair) && !(byCreature && creatures[pair] == last)) {
                count++;
                last = creatures[pair];
            }
        }
        return count;
    }

    /** Whether it can still be obeyed when these are declared and any of the open ones may be as well. */
    boolean allows(BitSet declared, BitSet open, int[] creatures) {
        if (!when.intersects(declared)) {
            return true;
        }
        int count = count(declared, creatures);
        return count <= most && (count >= least || count(Bits.or(declared, open), creatures) >= least);
    }
}
