package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import java.util.List;

/**
 * A player plays a land (305.1). That is an event apart from the land's entering, which may never happen.
 *
 * @param player the id of the player who plays it
 * @param object the card; for triggers, what it has become
 */
public record LandPlayed(int player, GameObject object) implements Event {
    @Override
    public List<Event> after(Board board) {
        GameObject land = board.successor(object.id());
        return List.of(land == null ? this : new LandPlayed(player, land));
    }
}
