package io.github.manarete.fact.event;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A permanent or player gets a designation, or a new number for it; 0 takes it away.
 *
 * @param holder the permanent or player
 * @param name the designation, such as {@code monstrous}
 * @param amount its new number; 1 for a designation that has none
 */
public record Designate(Entity holder, String name, int amount) implements Event {
    @Override
    public GameObject object() {
        return holder instanceof GameObject object ? object : GameObject.NONE;
    }

    @Override
    public int player() {
        return holder.controller();
    }
}
