package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A spell or ability is countered (701.6). Triggers on it look back in time (603.10e).
 *
 * @param object the spell or ability, as it is on the stack
 */
public record Countered(GameObject object) implements Event {
    @Override
    public List<Event> before(Board board) {
        return List.of(this);
    }

    @Override
    public List<Event> after(Board board) {
        return List.of();
    }
}
