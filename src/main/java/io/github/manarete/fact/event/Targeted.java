package io.github.manarete.fact.event;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.StackObject;

/**
 * An object or player becomes the target of a spell or ability.
 *
 * @param target the object or player that is targeted
 * @param by the spell or ability that targets it
 */
public record Targeted(Entity target, StackObject by) implements Event {
    @Override
    public GameObject object() {
        return target instanceof GameObject object ? object : GameObject.NONE;
    }

    /** The controller of the spell or ability. */
    @Override
    public int player() {
        return by.controller();
    }
}
