package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * An effect says that a player wins the game (104.2b).
 *
 * @param player the id of the player who wins
 */
public record WinGame(int player) implements Event {}
