package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player attempts to draw a card from a library with no cards in it (121.4). */
public record DrawFromEmptyLibrary(int player) implements Event {}
