package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player is about to flip a coin or to roll dice.
 *
 * @param player the id of the player who flips or rolls
 * @param sides those of a die; 0 for a coin
 * @param amount how many results count
 * @param ignored how many more are flipped or rolled, and ignored (706.6)
 */
public record Randomize(int player, int sides, int amount, int ignored) implements Event {}
