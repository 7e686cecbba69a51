package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.Refusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs that restrictions and requirements tie together, and which can be judged apart from all others. */
final class LinkedPairs {

    final BitSet pairs;
    final List<CountRestriction> bounds = new ArrayList<>();
    final List<CombatRequirement> demands = new ArrayList<>();
    final int[] creatures;
    final int[] capacity;
    private final Map<BitSet, BitSet> bestByUsable = new HashMap<>();

    /** The arrays give, for each pair, the id of its creature and how many pairs that creature may be in. */
    LinkedPairs(BitSet pairs, int[] creatures, int[] capacity) {
        this.pairs = pairs;
        this.creatures = creatures;
        this.capacity = capacity;
    }

    /** Splits restrictions and requirements into those that have nothing to do with each other. */
    static List<LinkedPairs> split(
            List<CountRestriction> bounds, List<CombatRequirement> demands, int[] creatures, int[] capacity) {
        int[] leader = IntStream.range(0, creatures.length).toArray();
        Stream.concat(
                        bounds.stream().map(CountRestriction::pairs),
                        demands.stream().map(CombatRequirement::pairs))
                .forEach(tied -> tied.stream()
                        .forEach(pair -> leader[leader(leader, pair)] = leader(leader, tied.nextSetBit(0))));
        Map<Integer, LinkedPairs> tangles = new LinkedHashMap<>();
        IntFunction<LinkedPairs> of = pair -> tangles.computeIfAbsent(
                leader(leader, pair), key -> new LinkedPairs(new BitSet(), creatures, capacity));
        IntStream.range(0, creatures.length)
                .forEach(pair -> of.apply(pair).pairs.set(pair));
        bounds.forEach(bound -> of.apply(bound.when().nextSetBit(0)).bounds.add(bound));
        demands.forEach(demand -> of.apply(demand.pairs().nextSetBit(0)).demands.add(demand));
        return List.copyOf(tangles.values());
    }

    private static int leader(int[] leader, int pair) {
        int found = pair;
        while (leader[found] != found) {
            leader[found] = leader[leader[found]];
            found = leader[found];
        }
        return found;
    }

    /** Why a declaration is illegal. Only the free pairs, which cost nothing, can be required (508.1d, 509.1c). */
    List<Refusal> faults(BitSet declared, BitSet free) {
        List<Refusal> faults = new ArrayList<>();
        for (CountRestriction bound : bounds) {
            if (!bound.allows(declared, new BitSet(), creatures)) {
                faults.add(bound.refusal());
            }
        }
        if (faults.isEmpty() && obeyed(declared) < demands.size()) {
            BitSet best = best(Bits.or(free, declared));
            if (obeyed(declared) < obeyed(best)) {
                demands.stream()
                        .filter(demand -> demand.pairs().intersects(best)
                                && !demand.pairs().intersects(declared))
                        .forEach(demand -> faults.add(demand.refusal()));
            }
        }
        return faults;
    }

    /** A legal declaration that holds the wanted pairs and otherwise only usable ones; or null if there is none. */
    @Nullable
    BitSet completion(BitSet wanted, BitSet usable, BitSet free) {
        BitSet ours = Bits.and(wanted, pairs);
        if (faults(ours, free).isEmpty()) {
            return ours;
        }
        BitSet found = new RequirementSearch(this, ours, usable).best();
        return found != null && faults(found, free).isEmpty() ? found : null;
    }

    /** A declaration of usable pairs that obeys as many requirements as any can. */
    BitSet best(BitSet usable) {
        // To declare nothing disobeys no restriction, so there always is one.
        return bestByUsable.computeIfAbsent(
                Bits.and(usable, pairs),
                key -> Objects.requireNonNull(new RequirementSearch(this, new BitSet(), key).best()));
    }

    int obeyed(BitSet declared) {
        int count = 0;
        for (CombatRequirement demand : demands) {
            count += demand.pairs().intersects(declared) ? 1 : 0;
        }
        return count;
    }
}
