package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player gains life (119.3). */
public record GainLife(int player, int amount) implements Event {}
