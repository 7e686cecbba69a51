package io.github.manarete.internal.drools.consult;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.drools.base.rule.constraint.Constraint;

/** The tests that some rules make of a subject. One that several of them have is made only once for a subject. */
final class SharedTests {
    private final Map<Constraint, Integer> numbers = new HashMap<>();
    private long made;
    private long passed;

    /**
     * A gate with a bit for each of its tests, or 0 for those beyond the number of bits.
     *
     * @param all those bits together
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Numbered(Gate gate, long[] bits, long all) {}

    Numbered number(Gate gate) {
        long[] bits = gate.constraints().stream()
                .mapToInt(test -> numbers.computeIfAbsent(test, any -> numbers.size()))
                .mapToLong(number -> number < Long.SIZE ? 1L << number : 0)
                .toArray();
        return new Numbered(gate, bits, Arrays.stream(bits).reduce(0, (one, other) -> one | other));
    }

    /** Forgets the outcomes, for another subject. */
    void reset() {
        made = 0;
        passed = 0;
    }

    boolean passes(Numbered gate, Object subject) {
        if ((gate.all & made & ~passed) != 0) {
            return false;
        }
        for (int place = 0; place < gate.bits.length; place++) {
            long bit = gate.bits[place];
            if ((passed & bit) == 0) {
                made |= bit;
                if (!gate.gate.passes(place, subject)) {
                    return false;
                }
                passed |= bit;
            }
        }
        return true;
    }
}
