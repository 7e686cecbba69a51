package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A door of a Room is unlocked (709.5h).
 *
 * @param object the Room
 * @param half 0 for the left door and 1 for the right
 * @param fully whether both are then unlocked (709.5i)
 */
public record Unlock(GameObject object, int half, boolean fully) implements Event {
    @Override
    public List<Event> after(Board board) {
        return List.of(new Unlock(board.latest(object), half, fully));
    }
}
