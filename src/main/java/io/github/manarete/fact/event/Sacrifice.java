package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A permanent's controller sacrifices it (701.21). Triggers on it look back in time (603.10a).
 *
 * @param object the permanent, as it is on the battlefield
 */
public record Sacrifice(GameObject object) implements Event {
    @Override
    public List<Event> before(Board board) {
        return List.of(this);
    }

    @Override
    public List<Event> after(Board board) {
        return List.of();
    }
}
