package io.github.manarete.internal.cost;

import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.internal.engine.Progress;
import java.util.List;

/**
 * One way in which activating a mana ability could go.
 *
 * @param chosen what the ability itself would make, before replacement effects
 * @param made all that its controller would get, with replacement effects and triggered mana abilities
 * @param choices the answers that lead there
 */
record Yield(ActivationAttempt ability, Mana chosen, List<ManaPool.Unit> made, List<Progress.Planned> choices) {
    /** Whether it costs only {T} and does nothing but add mana. */
    boolean plain() {
        Cost cost = ability.cost();
        return cost.tap()
                && cost.mana().free()
                && cost.others().isEmpty()
                && ability.activated().effect() instanceof ProduceMana;
    }

    /** Whether mana must be paid for it. */
    boolean filters() {
        return !ability.cost().mana().free();
    }

    Yield keeping(List<ManaPool.Unit> usable) {
        return new Yield(ability, chosen, usable, choices);
    }
}
