package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player has rolled a die, and {@code amount} is the result (706.2). */
public record DieRolled(int player, int sides, int natural, int amount) implements Event {}
