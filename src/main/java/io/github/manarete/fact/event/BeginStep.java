package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.Step;

/**
 * A step or main phase of the player's turn begins (603.2b). Replacing this event with nothing skips it (614.10).
 *
 * @param player the id of the active player
 * @param step the step or main phase that begins
 */
public record BeginStep(int player, Step step) implements Event {}
