package io.github.manarete.fact.attempt;

import io.github.manarete.fact.AbilityId;

/** A mode could be chosen for a spell or ability. Rules in the {@code stack} group may refuse it. */
public record ModeAttempt(AbilityId ability, int mode, Limit limit, int turn, boolean hasTargets) {
    /** Which earlier choices an ability rules out. */
    public enum Limit {
        NONE,
        /** "That hasn't been chosen this turn". */
        ONCE_EACH_TURN,
        /** "That hasn't been chosen". */
        ONCE
    }
}
