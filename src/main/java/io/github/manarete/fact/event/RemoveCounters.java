package io.github.manarete.fact.event;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * Counters are removed from an object or player.
 *
 * @param holder the object or player that has them
 * @param counter their kind, such as {@code time}
 * @param amount how many are removed
 */
public record RemoveCounters(Entity holder, String counter, int amount) implements Event {
    @Override
    public GameObject object() {
        return holder instanceof GameObject object ? object : GameObject.NONE;
    }

    @Override
    public int player() {
        return holder.controller();
    }
}
