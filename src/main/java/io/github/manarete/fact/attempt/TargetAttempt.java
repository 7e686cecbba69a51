package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;

/**
 * A spell or ability would target, or still targets, something. Rules in the {@code forbid} group may refuse it.
 *
 * @param source the spell, or the source of the ability
 * @param player the controller of the spell or ability
 * @param target the object or player that would be targeted
 */
public record TargetAttempt(GameObject source, int player, Entity target) {
    /** The object that is targeted, or {@link GameObject#NONE} if a player is. */
    public GameObject object() {
        return target instanceof GameObject object ? object : GameObject.NONE;
    }

    /**
     * The source under the control of the player who controls the spell or ability, as "your opponents control" means.
     */
    public GameObject controlledSource() {
        return source.controller() == player ? source : source.withController(player);
    }
}
