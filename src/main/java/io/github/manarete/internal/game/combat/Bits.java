package io.github.manarete.internal.game.combat;

import java.util.Arrays;
import java.util.BitSet;

/** Operations on sets of pairs that leave their arguments alone. */
final class Bits {
    private Bits() {}

    static BitSet of(int... members) {
        BitSet bits = new BitSet();
        Arrays.stream(members).forEach(bits::set);
        return bits;
    }

    static BitSet or(BitSet first, BitSet second) {
        BitSet bits = (BitSet) first.clone();
        bits.or(second);
        return bits;
    }

    static BitSet and(BitSet first, BitSet second) {
        BitSet bits = (BitSet) first.clone();
        bits.and(second);
        return bits;
    }

    static BitSet minus(BitSet first, BitSet second) {
        BitSet bits = (BitSet) first.clone();
        bits.andNot(second);
        return bits;
    }
}
