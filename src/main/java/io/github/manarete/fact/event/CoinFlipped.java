package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player has won or lost a coin flip. A flip that is only for heads or tails is neither (705.2).
 *
 * @param player the id of the player who flipped it
 * @param won whether they won the flip (705.2)
 */
public record CoinFlipped(int player, boolean won) implements Event {}
