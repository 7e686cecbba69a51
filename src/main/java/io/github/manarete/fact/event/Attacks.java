package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A creature is declared as an attacker (508.1k). One that enters attacking never attacked (508.4).
 *
 * @param object the attacking creature
 * @param at the player, planeswalker or battle that it attacks
 * @param defendingPlayer the id of that player, or of the one who controls or protects that permanent (508.5)
 */
public record Attacks(GameObject object, Entity at, int defendingPlayer) implements Event {
    @Override
    public List<Event> after(Board board) {
        return List.of(new Attacks(board.latest(object), at, defendingPlayer));
    }
}
