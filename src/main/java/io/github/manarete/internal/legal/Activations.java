package io.github.manarete.internal.legal;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.event.Activated;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.IllegalAnswerException;

/** Whether an activated ability may be activated, its costs and targets aside (602.5). */
public final class Activations {
    private Activations() {}

    /**
     * An activation, ready for the rules to judge.
     *
     * @throws IllegalAnswerException if there is no activated ability at this place
     */
    public static ActivationAttempt attempt(
            Driver driver, int player, GameObject object, int index, boolean resolving) {
        if (index < 0
                || index >= object.abilities().size()
                || !(object.abilities().get(index).behavior() instanceof Behavior.Activated activated)) {
            throw new IllegalAnswerException("602.1", object.name() + " has no such activated ability");
        }
        Ability ability = Ability.of(object, index);
        boolean holds = activated.condition().holds(new Scope(driver, Context.of(object, player, ability.id())));
        return new ActivationAttempt(
                player,
                object,
                ability,
                activated,
                driver.status(object.id()),
                Timing.of(driver, player, resolving),
                holds,
                timesThisTurn(driver, ability, activated));
    }

    private static int timesThisTurn(Driver driver, Ability ability, Behavior.Activated activated) {
        boolean loyalty = activated.speed() == Behavior.Speed.LOYALTY;
        if (!loyalty && activated.timesEachTurn() == 0) {
            return 0;
        }
        int times = 0;
        for (Event event : driver.thisTurn()) {
            if (event instanceof Activated earlier
                    && earlier.object().id() == ability.source()
                    && (loyalty
                            ? isLoyalty(earlier.ability())
                            : earlier.ability().id().equals(ability.id()))) {
                times++;
            }
        }
        return times;
    }

    private static boolean isLoyalty(Ability ability) {
        return ability.behavior() instanceof Behavior.Activated activated
                && activated.speed() == Behavior.Speed.LOYALTY;
    }
}
