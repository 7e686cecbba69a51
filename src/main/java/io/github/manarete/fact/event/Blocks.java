package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A creature is declared as a blocker for one attacking creature (509.1g).
 *
 * @param object the blocking creature
 * @param attacker the creature that it blocks
 */
public record Blocks(GameObject object, GameObject attacker) implements Event {
    @Override
    public List<Event> after(Board board) {
        return List.of(new Blocks(board.latest(object), board.latest(attacker)));
    }
}
