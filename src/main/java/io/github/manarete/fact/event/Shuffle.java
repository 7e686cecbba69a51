package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player shuffles their library (701.24). */
public record Shuffle(int player) implements Event {}
