package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.model.state.States;
import java.util.List;

/**
 * Waits underneath an action with the game as it was before. A player who concedes meanwhile may leave no way to finish
 * the action, which is then reversed (733.1).
 */
@SavedAs("engine.Reversal")
public record Reversal(List<Fact> facts) implements Task {
    public Reversal {
        facts = List.copyOf(facts);
    }

    /** An action that is about to begin, and its reversal if the game would go on without one of its players. */
    public static List<Task> guarding(BoardEditor game, Task action) {
        if (game.players().size() <= 2 || !(action instanceof Resolving frame && frame.announcing())) {
            return List.of(action);
        }
        return List.of(action, new Reversal(States.facts(game.state().without(Chance.class, Fact.ONLY))));
    }

    /** The game before the action. Chance does not go back. */
    public State before(Board game) {
        return States.of(facts).with(game.get(Chance.class, Fact.ONLY));
    }

    @Override
    public void run(TaskContext game) {
        // The action was finished.
    }
}
