package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.event.Attacks;

/**
 * A creature would attack a player, planeswalker or battle (508.1).
 *
 * @param creature the creature that would attack
 * @param at the player, planeswalker or battle that it would attack
 * @param defendingPlayer the id of that player, or of the one who controls or protects that permanent (508.5)
 * @param status the status of the creature
 */
public record AttackAttempt(GameObject creature, Entity at, int defendingPlayer, Status status)
        implements CombatAttempt {
    @Override
    public Event event() {
        return new Attacks(creature, at, defendingPlayer);
    }
}
