package io.github.manarete.internal.game.combat;

import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.model.state.Chain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the declaration that obeys the most requirements without disobeying a restriction (508.1d, 509.1c). It decides
 * pair by pair, stops as soon as no more could be obeyed, and meets each situation only once.
 */
final class RequirementSearch {
    /** The most pairs that one search decides, and the most situations that it looks at. */
    static final int MOST_PAIRS = 1_500;

    static final int MOST_SITUATIONS = 200_000;

    private final LinkedPairs tangle;
    private final BitSet declared;
    private final BitSet open;
    private final Map<List<Integer>, Optional<Rest>> known = new HashMap<>();

    /** The pairs to declare from some point on, and how many more requirements they obey. */
    private record Rest(Chain<Integer> pairs, int gain) {}

    RequirementSearch(LinkedPairs tangle, BitSet wanted, BitSet usable) {
        this.tangle = tangle;
        this.declared = (BitSet) wanted.clone();
        this.open = Bits.minus(helpful(Bits.and(usable, tangle.pairs)), wanted);
    }

    /** The best declaration that holds the wanted pairs, or null if every one disobeys a restriction. */
    @Nullable
    BitSet best() {
        if (open.cardinality() > MOST_PAIRS) {
            throw tooHard(MOST_PAIRS + " ways for single creatures to attack or block depend on each other");
        }
        Rest rest = viable() ? rest() : null;
        if (rest == null) {
            return null;
        }
        rest.pairs().forEach(declared::set);
        return declared;
    }

    /** The pairs that obey a requirement, or that some such pair needs for company. No other is worth declaring. */
    private BitSet helpful(BitSet usable) {
        BitSet found = new BitSet();
        tangle.demands.forEach(demand -> found.or(demand.pairs()));
        found.and(usable);
        found.or(declared);
        for (int before = -1; before != found.cardinality(); ) {
            before = found.cardinality();
            tangle.bounds.stream()
                    .filter(bound -> bound.least() > 0 && bound.when().intersects(found))
                    .forEach(bound -> found.or(Bits.and(bound.counted(), usable)));
        }
        return found;
    }

    private @Nullable Rest rest() {
        int pair = open.nextSetBit(0);
        if (pair < 0) {
            return new Rest(Chain.empty(), 0);
        }
        List<Integer> situation = situation(pair);
        Optional<Rest> rest = known.get(situation);
        if (rest == null) {
            if (known.size() > MOST_SITUATIONS) {
                throw tooHard(MOST_SITUATIONS + " declarations would have to be compared");
            }
            rest = Optional.ofNullable(decide(pair));
            known.put(situation, rest);
        }
        return rest.orElse(null);
    }

    private @Nullable Rest decide(int pair) {
        int ceiling = ceiling();
        int gain = gain(pair);
        Rest best = null;
        open.clear(pair);
        for (boolean take : new boolean[] {gain > 0, gain == 0}) {
            declared.set(pair, take);
            Rest rest = (best == null || best.gain() < ceiling) && viable() ? rest() : null;
            if (rest != null && take) {
                rest = new Rest(rest.pairs().push(pair), rest.gain() + gain);
            }
            best = rest != null && (best == null || rest.gain() > best.gain()) ? rest : best;
        }
        declared.clear(pair);
        open.set(pair);
        return best;
    }

    private boolean viable() {
        for (CountRestriction bound : tangle.bounds) {
            if (!bound.allows(declared, open, tangle.creatures)) {
                return false;
            }
        }
        return true;
    }

    private int gain(int pair) {
        int gain = 0;
        for (CombatRequirement demand : tangle.demands) {
            gain += demand.pairs().get(pair) && !demand.pairs().intersects(declared) ? 1 : 0;
        }
        return gain;
    }

    /** No more requirements can be obeyed than are left, nor than the creatures that are left could obey one by one. */
    private int ceiling() {
        int left = 0;
        int[] gains = new int[open.length()];
        for (CombatRequirement demand : tangle.demands) {
            if (demand.pairs().intersects(open) && !demand.pairs().intersects(declared)) {
                left++;
                Bits.and(demand.pairs(), open).stream().forEach(pair -> gains[pair]++);
            }
        }
        Map<Integer, Long> byCreature = new HashMap<>();
        open.stream()
                .forEach(pair -> byCreature.merge(
                        tangle.creatures[pair], (long) gains[pair] * tangle.capacity[pair], Math::max));
        return (int) Math.min(
                left, byCreature.values().stream().mapToLong(Long::longValue).sum());
    }

    /** All that the choices so far mean for those to come. */
    private List<Integer> situation(int next) {
        BitSet sameCreature = new BitSet();
        for (int pair = next; pair >= 0 && tangle.creatures[pair] == tangle.creatures[next]; pair--) {
            sameCreature.set(pair, declared.get(pair));
        }
        List<Integer> situation = new ArrayList<>(List.of(next));
        for (CountRestriction bound : tangle.bounds) {
            if (bound.when().intersects(open) || bound.counted().intersects(open)) {
                int enough = bound.most() == Integer.MAX_VALUE ? bound.least() : bound.most() + 1;
                situation.add(Math.min(enough, bound.count(declared, tangle.creatures)) * 4
                        + (bound.when().intersects(declared) ? 2 : 0)
                        + (bound.byCreature() && bound.counted().intersects(sameCreature) ? 1 : 0));
            }
        }
        for (CombatRequirement demand : tangle.demands) {
            if (demand.pairs().intersects(open)) {
                situation.add(demand.pairs().intersects(declared) ? 1 : 0);
            }
        }
        return situation;
    }

    private static RuleFailure tooHard(String what) {
        return new RuleFailure("the requirements of this combat are over the limit: more than " + what, null);
    }
}
