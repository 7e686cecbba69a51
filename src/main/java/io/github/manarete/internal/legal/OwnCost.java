package io.github.manarete.internal.legal;

import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.internal.check.Checked;
import io.github.manarete.internal.check.Checker;
import io.github.manarete.internal.language.BehaviorNode;
import io.github.manarete.internal.names.SavedAs;

/** A static ability: "as an additional cost to cast this spell" (118.8). */
@SavedAs("legal.OwnCost")
public record OwnCost(AdditionalCost cost) implements BehaviorNode, Checked {

    @Override
    public void check(Checker checker) {
        checker.casting(cost);
    }
}
