package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A permanent phases out or in (702.26). Triggers on phasing out look back in time (603.10b).
 *
 * @param object the permanent
 * @param out whether it phases out; otherwise it phases in
 * @param along the id of the permanent that it phases out indirectly with, or 0
 */
public record Phase(GameObject object, boolean out, int along) implements Event {
    @Override
    public List<Event> before(Board board) {
        return out ? List.of(this) : List.of();
    }

    @Override
    public List<Event> after(Board board) {
        return out ? List.of() : List.of(this);
    }
}
