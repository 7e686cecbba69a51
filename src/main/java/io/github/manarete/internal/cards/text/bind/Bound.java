package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Arithmetic;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;

/** What a number is compared with: "3 or less", "greater than its power". */
public record Bound(Arithmetic.Comparison comparison, Amount limit) {
    public static Bound atLeast(Amount limit) {
        return new Bound(Arithmetic.Comparison.AT_LEAST, limit);
    }

    public Condition on(Amount amount) {
        return Arithmetic.compare(amount, comparison, limit);
    }
}
