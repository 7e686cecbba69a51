package io.github.manarete.internal.referee;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.combat.Battles;
import io.github.manarete.internal.engine.TaskContext;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.turn.StateBasedActions;
import java.util.List;

/** A battle needs a new protector (704.5x, 704.5y). */
@SavedAs("referee.ChooseProtector")
public record ChooseProtector(GameObject battle) implements StateBasedActions.Decision {
    @Override
    public List<Event> decide(TaskContext game) {
        return Battles.chooseProtector(game, battle).stream().toList();
    }
}
