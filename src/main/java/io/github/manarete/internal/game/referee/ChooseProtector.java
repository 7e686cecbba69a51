package io.github.manarete.internal.game.referee;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.game.combat.Battles;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.turn.StateBasedActions;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** A battle needs a new protector (704.5x, 704.5y). */
@SavedAs("referee.ChooseProtector")
public record ChooseProtector(GameObject battle) implements StateBasedActions.Decision {
    @Override
    public List<Event> decide(TaskContext game) {
        return Battles.chooseProtector(game, battle).stream().toList();
    }
}
