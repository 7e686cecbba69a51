package io.github.manarete.internal.game.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.drools.consult.RuleFailure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The search for legal declarations, held against trying every declaration. */
class LinkedPairsTest {
    private static final Refusal WHY = Refusal.of("509.1b", "a test");
    private static final int NO_LIMIT = Integer.MAX_VALUE;

    /** So many creatures, each of which may be set at one of so many things. */
    private static final class Table {
        final int width;
        final int size;
        final int[] creatures;
        final int[] capacity;
        final BitSet every = new BitSet();
        final List<CountRestriction> bounds = new ArrayList<>();
        final List<CombatRequirement> demands = new ArrayList<>();

        Table(int count, int width, int most) {
            this.width = width;
            size = count * width;
            creatures = IntStream.range(0, size).map(pair -> 1 + pair / width).toArray();
            capacity = IntStream.range(0, size).map(pair -> most).toArray();
            every.set(0, size);
            IntStream.range(0, count)
                    .forEach(each -> bounds.add(new CountRestriction(row(each), row(each), false, 0, most, WHY)));
        }

        BitSet row(int creature) {
            return Bits.of(
                    IntStream.range(creature * width, (creature + 1) * width).toArray());
        }

        BitSet column(int at) {
            return Bits.of(
                    IntStream.range(0, size).filter(pair -> pair % width == at).toArray());
        }

        List<LinkedPairs> tangles() {
            return LinkedPairs.split(bounds, demands, creatures, capacity);
        }

        int mostObeyed() {
            return tangles().stream()
                    .mapToInt(tangle -> tangle.obeyed(tangle.best(every)))
                    .sum();
        }

        /** How many requirements a declaration obeys, or -1 if it disobeys a restriction. */
        long score(BitSet declared) {
            for (CountRestriction bound : bounds) {
                IntStream counted = Bits.and(bound.counted(), declared).stream();
                long count = bound.byCreature()
                        ? counted.map(pair -> creatures[pair]).distinct().count()
                        : counted.count();
                if (bound.when().intersects(declared) && (count < bound.least() || count > bound.most())) {
                    return -1;
                }
            }
            return demands.stream()
                    .filter(demand -> demand.pairs().intersects(declared))
                    .count();
        }
    }

    private static Table random(Random random) {
        int count = 1 + random.nextInt(3);
        Table table = new Table(count, 1 + random.nextInt(3), 1 + random.nextInt(2));
        for (int left = random.nextInt(7); left > 0; left--) {
            BitSet row = table.row(random.nextInt(count));
            BitSet column = table.column(random.nextInt(table.width));
            switch (random.nextInt(8)) {
                case 0 -> table.bounds.add(new CountRestriction(column, column, false, 2, NO_LIMIT, WHY));
                case 1 -> table.bounds.add(new CountRestriction(column, column, false, 0, 1, WHY));
                case 2 ->
                    table.bounds.add(new CountRestriction(row, Bits.minus(table.every, row), true, 1, NO_LIMIT, WHY));
                case 3 ->
                    table.bounds.add(
                            new CountRestriction(table.every, table.every, true, 0, 1 + random.nextInt(2), WHY));
                case 4 -> table.bounds.add(new CountRestriction(row, Bits.minus(table.every, row), true, 0, 0, WHY));
                case 5 -> table.demands.add(new CombatRequirement(row, WHY));
                case 6 -> table.demands.add(new CombatRequirement(column, WHY));
                default ->
                    column.stream().forEach(pair -> table.demands.add(new CombatRequirement(Bits.of(pair), WHY)));
            }
        }
        return table;
    }

    @Test
    void exactlyTheLegalDeclarationsAreAcceptedAndCanBeCompleted() {
        Random random = new Random(509);
        for (int round = 0; round < 600; round++) {
            Table table = random(random);
            List<LinkedPairs> tangles = table.tangles();
            List<BitSet> all = LongStream.range(0, 1L << table.size)
                    .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
                    .toList();
            long most = all.stream().mapToLong(table::score).max().orElseThrow();
            List<BitSet> legal = all.stream()
                    .filter(declared -> table.score(declared) == most)
                    .toList();
            assertThat(all.stream()
                            .filter(declared -> tangles.stream().allMatch(tangle -> tangle.faults(declared, table.every)
                                    .isEmpty()))
                            .toList())
                    .as("round %d", round)
                    .isEqualTo(legal);
            for (LinkedPairs tangle : tangles) {
                for (int pair : tangle.pairs.stream().toArray()) {
                    assertThat(tangle.completion(Bits.of(pair), table.every, table.every) != null)
                            .as("round %d, pair %d", round, pair)
                            .isEqualTo(legal.stream().anyMatch(declared -> declared.get(pair)));
                }
            }
        }
    }

    @Test
    void fewerBlockersThanAttackersThatMustBeBlockedNeedNoLongSearch() {
        Table table = new Table(15, 30, 1);
        IntStream.range(0, 30).forEach(at -> table.demands.add(new CombatRequirement(table.column(at), WHY)));
        assertThat(table.mostObeyed()).isEqualTo(15);
    }

    @Test
    void nineBlockersCanBlockOnlyFourOfFiveAttackersWithMenace() {
        Table table = new Table(9, 5, 1);
        for (int at = 0; at < 5; at++) {
            table.demands.add(new CombatRequirement(table.column(at), WHY));
            table.bounds.add(new CountRestriction(table.column(at), table.column(at), false, 2, NO_LIMIT, WHY));
        }
        assertThat(table.mostObeyed()).isEqualTo(4);
    }

    @Test
    void aSearchOverTheLimitIsRefused() {
        Table table = new Table(RequirementSearch.MOST_PAIRS + 1, 1, 1);
        table.demands.add(new CombatRequirement(table.every, WHY));
        assertThatThrownBy(table::mostObeyed).isInstanceOf(RuleFailure.class).hasMessageContaining("over the limit");
    }
}
