package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/** A player draws one card (121.2). */
public record Draw(int player) implements Event {
    @Override
    public int amount() {
        return 1;
    }
}
