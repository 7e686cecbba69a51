package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** An effect says that a player wins the game (104.2b). */
public record WinGame(int player) implements Event {}
