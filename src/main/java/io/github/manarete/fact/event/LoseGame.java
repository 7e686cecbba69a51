package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import java.util.List;

/** A player loses the game (104.3). Triggers on it look back in time (603.10f). */
public record LoseGame(int player) implements Event {
    @Override
    public List<Event> before(Board board) {
        return List.of(this);
    }

    @Override
    public List<Event> after(Board board) {
        return List.of();
    }
}
