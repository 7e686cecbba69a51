package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Condition;

/** A condition of the card language. */
public interface ConditionNode extends Condition {
    Claim describeCondition(Printer printer);
}
