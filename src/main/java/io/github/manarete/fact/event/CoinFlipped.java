package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player has flipped a coin (705). Where nobody calls the flip, winning stands for heads.
 *
 * @param player the id of the player who flipped it
 * @param won whether they won the flip (705.2)
 */
public record CoinFlipped(int player, boolean won) implements Event {}
