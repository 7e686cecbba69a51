package io.github.manarete.fact.attempt;

import io.github.manarete.fact.AbilityId;

/**
 * A mode could be chosen for a spell or ability. Rules in the {@code stack} group may refuse it.
 *
 * @param ability the ability whose mode it is
 * @param mode the number of the mode, from 1
 * @param limit which earlier choices the ability rules out
 * @param turn the number of this turn
 * @param hasTargets whether legal targets can be chosen for all that the mode needs (700.2a)
 */
public record ModeAttempt(AbilityId ability, int mode, Limit limit, int turn, boolean hasTargets) {
    /** Which earlier choices an ability rules out. */
    public enum Limit {
        /** Earlier choices do not matter. */
        NONE,
        /** "That hasn't been chosen this turn". */
        ONCE_EACH_TURN,
        /** "That hasn't been chosen". */
        ONCE
    }
}
