package io.github.manarete.internal.state;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import java.util.List;

/** What has happened this turn, latest first. */
public record History(Chain<Event> events) implements Fact {
    public static final History EMPTY = new History(Chain.empty());

    @Override
    public int id() {
        return ONLY;
    }

    public History plus(List<? extends Event> later) {
        Chain<Event> all = events;
        for (Event event : later) {
            all = all.push(event);
        }
        return new History(all);
    }
}
