package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * Damage is marked on a creature, as a result of being dealt to it (120.3e).
 *
 * @param object the creature
 * @param amount how much more damage is marked
 */
public record MarkDamage(GameObject object, int amount) implements Event {}
