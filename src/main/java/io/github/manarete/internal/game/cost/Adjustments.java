package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaType;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.stream.Stream;

/**
 * Among the parts of a total cost: how its mana was reduced and raised to a minimum, where that depends on how hybrid
 * and Phyrexian symbols are paid. That is announced first (601.2b), so each way to pay has a total of its own (601.2f).
 *
 * @param before the mana with all increases and no reduction
 * @param reductions in the order in which they apply
 */
@SavedAs("cost.Adjustments")
record Adjustments(ManaCost before, List<TotalCosts.Reduction> reductions, int minimum) implements CostPart {
    /** Whether the total depends on how some symbol is read. */
    boolean matter() {
        return (minimum > 0 || !reductions.isEmpty())
                && Stream.concat(Stream.of(before), reductions.stream().map(TotalCosts.Reduction::mana))
                        .flatMap(mana -> mana.symbols().stream())
                        .anyMatch(symbol -> symbol.types().size() > 1 || symbol.generic() > 0 || symbol.phyrexian());
    }

    /** What the total could come to, with so many Phyrexian symbols paid in life. */
    List<UnpaidMana> readings(int paidWithLife) {
        List<UnpaidMana> totals = UnpaidMana.readings(before, paidWithLife);
        for (TotalCosts.Reduction reduction : reductions) {
            // The player chooses a half of each hybrid symbol in a reduction (118.7e).
            List<UnpaidMana> halves = UnpaidMana.readings(reduction.mana(), 0);
            totals = totals.stream()
                    .flatMap(total -> halves.stream().map(half -> reduced(total, half, reduction)))
                    .distinct()
                    .toList();
        }
        return totals.stream()
                .map(total -> total.plus(new UnpaidMana(Mana.NONE, 0, Math.max(0, minimum - total.total()))))
                .distinct()
                .toList();
    }

    /** Mana that the cost lacks comes off its generic part instead (118.7b to 118.7d, 118.7g). */
    private static UnpaidMana reduced(UnpaidMana total, UnpaidMana by, TotalCosts.Reduction terms) {
        Mana typed = total.typed();
        int off = by.generic() + by.snow();
        for (ManaType type : by.typed().types()) {
            for (Mana left = by.typed(); left.has(type); left = left.plus(Mana.of(type, -1))) {
                if (typed.has(type)) {
                    typed = typed.plus(Mana.of(type, -1));
                } else if (!terms.coloredOnly()) {
                    off++;
                }
            }
        }
        int least = Math.min(total.generic(), Math.max(0, terms.floor() - typed.total() - total.snow()));
        return new UnpaidMana(typed, total.snow(), Math.max(least, total.generic() - off));
    }

    @Override
    public String describe(Printer printer) {
        return "the total is worked out for the way in which " + before + " is paid";
    }
}
