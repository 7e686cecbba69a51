package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * What has happened this turn, latest first.
 *
 * @param latest how many of the events at the front happened together
 */
@SavedAs("state.History")
public record History(Chain<Event> events, int latest) implements Fact {
    public static final History EMPTY = new History(Chain.empty(), 0);

    @Override
    public int id() {
        return ONLY;
    }

    public History plus(List<? extends Event> later) {
        Chain<Event> all = events;
        for (Event event : later) {
            all = all.push(event);
        }
        return new History(all, later.size());
    }
}
