package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player attempts to draw a card from a library with no cards in it (121.4).
 *
 * @param player the id of the player who attempts it
 */
public record DrawFromEmptyLibrary(int player) implements Event {}
