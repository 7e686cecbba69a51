package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player's turn begins. Replacing this event with nothing skips the turn (614.10). */
public record BeginTurn(int player) implements Event {}
