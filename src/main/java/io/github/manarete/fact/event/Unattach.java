package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A permanent becomes unattached (701.3d). Triggers on it look back in time (603.10c).
 *
 * @param object the Aura, Equipment or Fortification
 * @param host the id of what it was attached to
 */
public record Unattach(GameObject object, int host) implements Event {
    @Override
    public List<Event> before(Board board) {
        return List.of(this);
    }

    @Override
    public List<Event> after(Board board) {
        return List.of();
    }
}
