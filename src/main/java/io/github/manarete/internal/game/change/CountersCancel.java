package io.github.manarete.internal.game.change;

import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.internal.game.engine.Happen;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/** So many +1/+1 and as many -1/-1 counters on a permanent cancel out (704.5q). */
@SavedAs("change.CountersCancel")
public record CountersCancel(GameObject object, int amount) implements Event {
    /** Removes both kinds at once. */
    public Effect removal() {
        return new Happen(
                List.of(new RemoveCounters(object, "+1/+1", amount), new RemoveCounters(object, "-1/-1", amount)));
    }
}
