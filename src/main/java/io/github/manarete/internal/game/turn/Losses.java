package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** Once a batch in which a player lost is over, lets the rules of the {@code turn} group say what follows (104). */
@SavedAs("turn.Losses")
public record Losses(int player) implements Task {
    /** A player has lost the game, and this many are still playing. */
    public record Lost(int player, int stillPlaying) {}

    @Override
    public void run(TaskContext game) {
        Lost lost = new Lost(player, game.players().size());
        List<Effect> effects = game.consult(AgendaGroup.TURN, List.of(lost)).values(lost, Effect.class);
        game.push(Resolving.of(Context.ofGame(player), new Effect.Sequence(effects)));
    }
}
