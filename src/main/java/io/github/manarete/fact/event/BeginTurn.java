package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player's turn begins. Replacing this event with nothing skips the turn (614.10).
 *
 * @param player the id of the player whose turn it is to be
 */
public record BeginTurn(int player) implements Event {}
