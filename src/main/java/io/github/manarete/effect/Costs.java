package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.internal.cost.PayLife;
import io.github.manarete.internal.cost.TotalCosts;
import java.util.List;

/** Costs. Any effect that can be impossible, such as a sacrifice or a discard, serves as a part of one. */
public final class Costs {
    private Costs() {}

    /**
     * A cost of symbols, such as {@code "{2}{G}, {T}"} or none, and of other things to do.
     *
     * @throws IllegalArgumentException if the text holds anything but mana, tap and untap symbols
     */
    public static Cost cost(String symbols, Effect... others) {
        String mana = symbols.replace("{T}", "").replace("{Q}", "").replace(",", "");
        return new Cost(
                ManaCost.ZERO.plus(ManaCost.of(mana)),
                symbols.contains("{T}"),
                symbols.contains("{Q}"),
                List.of(others));
    }

    public static Cost cost(Effect... parts) {
        return cost("", parts);
    }

    /** Among the parts of a cost with no X in its mana: another part uses X, so it must be announced. */
    public static Effect announceX() {
        return new TotalCosts.MentionsX();
    }

    public static Effect payLife(Amount amount) {
        return new PayLife(amount);
    }

    public static Effect payLife(int amount) {
        return payLife(Amounts.number(amount));
    }
}
