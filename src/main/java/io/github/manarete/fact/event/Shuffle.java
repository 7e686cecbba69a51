package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player shuffles their library (701.24).
 *
 * @param player the id of the player whose library it is
 */
public record Shuffle(int player) implements Event {}
