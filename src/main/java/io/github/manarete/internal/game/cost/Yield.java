package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.internal.game.engine.Progress;
import java.util.List;

/**
 * One way in which activating a mana ability could go.
 *
 * @param chosen what the ability itself would make, before replacement effects
 * @param made all that its controller would get, with replacement effects and triggered mana abilities
 * @param choices the answers that lead there
 */
record Yield(ActivationAttempt ability, Mana chosen, List<ManaPool.Unit> made, List<Progress.Planned> choices) {
    /** For the search only: a thing that is tapped or exiled in place of one mana, as if it made that mana. */
    static List<Yield> standingIn(int player, GameObject thing, List<ManaType> colors) {
        Behavior.Activated nothing = new Behavior.Activated(
                new Cost(ManaCost.ZERO, true, false, List.of()),
                Effect.NOTHING,
                Behavior.Speed.ANY_TIME,
                Condition.ALWAYS,
                0);
        Ability ability = new Ability(AbilityId.NONE, player, thing.zone(), AbilityDefinition.of("", nothing), 0);
        ActivationAttempt attempt = new ActivationAttempt(
                player, thing, ability, nothing, Status.of(thing.id()), new Timing(false, false, false, true), true, 0);
        return (colors.isEmpty() ? List.of(ManaType.C) : colors)
                .stream()
                        .map(type -> new Yield(
                                attempt, Mana.of(type, 1), List.of(new ManaPool.Unit(type, false, null)), List.of()))
                        .toList();
    }

    boolean standsIn() {
        return ability.ability().id().equals(AbilityId.NONE);
    }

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
