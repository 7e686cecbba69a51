package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Step;

/**
 * A step or main phase is ending. Rules in the {@code turn} group say what is performed then (703.4q).
 *
 * @param step the step or main phase
 * @param active the id of the active player
 */
public record StepEnding(Step step, int active) {}
