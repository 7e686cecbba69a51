package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** No event, but the game as it now is: what a state trigger matches (603.8). It comes after every change. */
public record GameState() implements Event {}
