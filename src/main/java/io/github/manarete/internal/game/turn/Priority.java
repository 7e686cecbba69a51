package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.event.GameState;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.engine.Triggers;
import io.github.manarete.internal.game.engine.WaitingTriggers;
import io.github.manarete.internal.game.stack.StackTriggers;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.Optional;

/**
 * A player is about to receive priority. First come state-based actions and waiting triggers, until there are none
 * (117.5).
 *
 * @param historyAtLastCheck how long the turn's history was when state-based actions were last tried; -1 if not yet
 */
@SavedAs("turn.Priority")
public record Priority(int player, int historyAtLastCheck) implements Task {
    /** Waits underneath the triggers that are being put on the stack. */
    @SavedAs("turn.Priority.AfterTriggers")
    record AfterTriggers(int player) implements Task {
        @Override
        public void run(TaskContext game) {
            game.push(of(player));
        }
    }

    public static Priority of(int player) {
        return new Priority(player, -1);
    }

    @Override
    public void run(TaskContext game) {
        int history = game.thisTurn().size();
        // If the last ones led to nothing, as for a player who cannot lose, trying them again would never end.
        Optional<Task> actions = history == historyAtLastCheck ? Optional.empty() : StateBasedActions.due(game);
        if (actions.isPresent()) {
            game.push(actions.get(), new Priority(player, history));
            return;
        }
        Triggers.collect(game, List.of(new GameState()));
        if (WaitingTriggers.of(game).isEmpty()) {
            game.push(new HoldPriority(player, 0));
        } else {
            game.push(new StackTriggers(), new AfterTriggers(player));
        }
    }
}
