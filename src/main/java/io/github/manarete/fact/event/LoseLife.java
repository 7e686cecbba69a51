package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player loses life (119.3), also by damage or by paying it.
 *
 * @param player the id of the player who loses it
 * @param amount how much life
 */
public record LoseLife(int player, int amount) implements Event {}
