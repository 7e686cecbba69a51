package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** A player concedes, in the middle of whatever is going on (104.3a). */
@SavedAs("turn.Concession")
public record Concession(int player) implements Task {
    /** A player has conceded. Rules of the {@code turn} group say what that means. */
    public record Made(int player) {}

    @Override
    public void run(TaskContext game) {
        Made made = new Made(player);
        game.push(Batch.inevitable(game.consult(AgendaGroup.TURN, List.of(made)).values(made, Event.class)));
    }

    public static List<Refusal> refusals(Board board, int player) {
        Player conceding = board.find(Player.class, player);
        return conceding == null || conceding.lost()
                ? List.of(Refusal.of("104.3a", "no player in the game has the id " + player))
                : List.of();
    }

    /** Whether triggers are being put on the stack, with these tasks waiting. */
    public static boolean stackingTriggers(List<Task> tasks) {
        return tasks.stream().anyMatch(Priority.AfterTriggers.class::isInstance);
    }
}
