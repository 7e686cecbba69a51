package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player draws one card (121.2).
 *
 * @param player the id of the player who draws
 */
public record Draw(int player) implements Event {
    @Override
    public int amount() {
        return 1;
    }
}
