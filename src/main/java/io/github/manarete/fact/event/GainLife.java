package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player gains life (119.3).
 *
 * @param player the id of the player who gains it
 * @param amount how much life
 */
public record GainLife(int player, int amount) implements Event {}
