package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;

/**
 * A spell or ability would target, or still targets, something. Rules in the {@code forbid} group may refuse it.
 *
 * @param source the spell, or the source of the ability
 * @param player the controller of the spell or ability
 * @param target the object or player that would be targeted
 * @param bySpell whether a spell targets it, and not an ability, whose source may be a spell too (113.7)
 */
public record TargetAttempt(GameObject source, int player, Entity target, boolean bySpell) {
    /** By the source itself if it is a spell, and otherwise by an ability of it. */
    public TargetAttempt(GameObject source, int player, Entity target) {
        this(source, player, target, source.spell());
    }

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
