package io.github.manarete.fact;

import java.util.List;

/**
 * Where the game is.
 *
 * @param number counts every player's turns from 1, extra turns too
 * @param active the id of the active player (102.1)
 * @param step the present step or main phase
 * @param remaining the steps still to come this turn
 */
public record Turn(int number, int active, Step step, List<Step> remaining) implements Fact {
    public Turn {
        remaining = List.copyOf(remaining);
    }

    /** A turn that is in this step and has the usual ones to come. */
    public static Turn of(int number, int active, Step step) {
        return new Turn(number, active, step, step.following());
    }

    @Override
    public int id() {
        return ONLY;
    }

    /** The same turn in another step, with the same steps to come. */
    public Turn withStep(Step value) {
        return new Turn(number, active, value, remaining);
    }

    /** The same turn, with these steps to come. */
    public Turn withRemaining(List<Step> value) {
        return new Turn(number, active, step, value);
    }
}
