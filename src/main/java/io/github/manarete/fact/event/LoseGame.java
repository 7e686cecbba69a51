package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import java.util.List;

/**
 * A player loses the game (104.3). Triggers on it look back in time (603.10f).
 *
 * @param player the id of the player who loses
 * @param conceded whether they concede, which no effect stops or replaces (101.1)
 */
public record LoseGame(int player, boolean conceded) implements Event {
    public LoseGame(int player) {
        this(player, false);
    }

    @Override
    public List<Event> before(Board board) {
        return List.of(this);
    }

    @Override
    public List<Event> after(Board board) {
        return List.of();
    }
}
