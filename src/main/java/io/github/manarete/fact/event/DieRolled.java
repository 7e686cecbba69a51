package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player has rolled a die, and {@code amount} is the result (706.2).
 *
 * @param player the id of the player who rolled it
 * @param sides how many sides the die has
 * @param natural the number on the die, before any modifier (706.2)
 * @param amount the result, with modifiers
 */
public record DieRolled(int player, int sides, int natural, int amount) implements Event {}
