package io.github.manarete.internal.cost;

import io.github.manarete.fact.Cost;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.engine.IllegalAnswerException;
import io.github.manarete.internal.names.SavedAs;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The mana part of a total cost, as it is still to be paid.
 *
 * @param cost as it is shown
 * @param readings what it could come to; meeting any one of them pays it
 * @param reserved the permanents that are to be tapped in place of mana, and so cannot be tapped for mana
 */
@SavedAs("cost.Bill")
record Bill(ManaCost cost, List<Need> readings, List<Integer> reserved) {
    /** A cost with so many of its Phyrexian symbols paid in life. */
    static Bill of(ManaCost cost, int paidWithLife) {
        return new Bill(cost, Need.readings(cost, paidWithLife), List.of());
    }

    boolean paid() {
        return readings.contains(Need.NONE);
    }

    /** The most mana that it could come to. */
    int most() {
        return readings.stream().mapToInt(Need::total).max().orElse(0);
    }

    /** With a thing standing for one generic mana, or for one of these types; no readings are left if it cannot. */
    Bill less(GameObject thing, List<ManaType> types) {
        Set<Need> left = new LinkedHashSet<>();
        for (Need need : readings) {
            types.stream()
                    .filter(need.typed()::has)
                    .forEach(type -> left.add(need.plus(new Need(Mana.of(type, -1), 0, 0))));
            if (need.generic() > 0) {
                left.add(need.plus(new Need(Mana.NONE, 0, -1)));
            }
        }
        return new Bill(
                cost,
                List.copyOf(left),
                Stream.concat(reserved.stream(), Stream.of(thing.id())).toList());
    }

    /** As the cost's leave to spend mana as though it were of any color or type has it (609.4b). */
    Bill relaxed(Cost whole) {
        List<CostPart.AnyMana> leave = CostPart.in(whole, CostPart.AnyMana.class);
        if (leave.isEmpty()) {
            return this;
        }
        boolean anyType = leave.stream().anyMatch(CostPart.AnyMana::anyType);
        return new Bill(
                cost,
                readings.stream()
                        .map(need -> {
                            Mana kept = Mana.of(
                                    ManaType.C, anyType ? 0 : need.typed().colorless());
                            return new Need(
                                    kept,
                                    need.snow(),
                                    need.generic() + need.typed().total() - kept.total());
                        })
                        .distinct()
                        .toList(),
                reserved);
    }

    IllegalAnswerException unpayable() {
        return new IllegalAnswerException(
                List.of(new Refusal(List.of("601.2h", "118.3"), "there is no way to pay " + cost)));
    }
}
