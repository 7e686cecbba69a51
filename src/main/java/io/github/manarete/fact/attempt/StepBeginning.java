package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Step;

/**
 * A step or main phase has begun. Rules in the {@code turn} group say what its turn-based actions are (703). Those are
 * performed in the order of their rule numbers, and any with no number last.
 *
 * @param step the step or main phase
 * @param active the id of the active player
 */
public record StepBeginning(Step step, int active) {}
