package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.model.ScriptedAction;
import java.util.List;

/**
 * Follows one playing of a scenario. It hears only what really happens: nothing of what {@code can} and {@code cannot}
 * try, nor of the tries that the runner takes back while it looks for the oldest legal match.
 */
public interface Witness extends Observer {
    Witness NONE = new Witness() {};

    /** The game exists. The board is live, and is good until {@link #ended()} returns. */
    default void began(Scenario scenario, Board board) {}

    default void stepBegins(ScenarioStep step) {}

    /** This answer is about to be given. */
    default void deciding(GivenAnswer decision) {}

    /** An action was tried, by a step or by {@code can} or {@code cannot}, and is not legal. */
    default void refused(ScriptedAction action, List<Refusal> refusals) {}

    /** The scenario is over, however it came out. */
    default void ended() {}
}
