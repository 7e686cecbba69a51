package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.Card;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** How a commander gets back to the command zone (903.9). */
public final class Commanders {
    /** The commander with this {@link Card#id()} has changed zones since state-based actions were last checked. */
    @SavedAs("turn.Commanders.Moved")
    public record Moved(int id) implements Fact {}

    /** Its owner may move it from the graveyard or exile. */
    @SavedAs("turn.Commanders.MayReturn")
    public record MayReturn(GameObject commander) implements StateBasedActions.Decision {
        @Override
        public List<Event> decide(TaskContext game) {
            return wanted(game, commander)
                    ? List.of(ZoneChange.of(commander, Zone.COMMAND, ZoneChange.Reason.GAME_RULE))
                    : List.of();
        }
    }

    /** In a replacement effect: its owner may have it go there instead. */
    @SavedAs("turn.Commanders.MayGoInstead")
    public record MayGoInstead() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move
                    && wanted(resolution.game(), move.object())) {
                resolution.replaceWith(List.of(move.redirectedTo(Zone.COMMAND)));
            }
        }
    }

    private Commanders() {}

    private static boolean wanted(TaskContext game, GameObject commander) {
        return new Asker(game, commander.owner(), commander, false).may("put it into the command zone", true);
    }
}
