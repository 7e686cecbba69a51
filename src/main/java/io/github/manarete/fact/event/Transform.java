package io.github.manarete.fact.event;

import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A double-faced permanent turns over (701.27). Triggers see it as it is afterwards (701.27e).
 *
 * @param object the permanent
 */
public record Transform(GameObject object) implements Event {
    /** What is printed on the face that would come up. */
    public GameObject otherFace() {
        int other =
                object.card().definition().doubleFaced() ? 1 - object.basis().face() : 0;
        return GameObject.of(
                object.id(),
                object.card(),
                object.zone(),
                Basis.of(object.controller(), 0).withFace(other));
    }

    @Override
    public List<Event> after(Board board) {
        return List.of(new Transform(board.latest(object)));
    }
}
