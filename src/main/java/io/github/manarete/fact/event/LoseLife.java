package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player loses life (119.3), also by damage or by paying it. */
public record LoseLife(int player, int amount) implements Event {}
