package io.github.manarete.internal.referee;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.combat.Battles;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.turn.StateBasedActions;
import java.util.List;

/** A battle needs a new protector (704.5x, 704.5y). */
@SavedAs("referee.ChooseProtector")
public record ChooseProtector(GameObject battle) implements StateBasedActions.Decision {
    @Override
    public List<Event> decide(Driver driver) {
        return Battles.chooseProtector(driver, battle).stream().toList();
    }
}
