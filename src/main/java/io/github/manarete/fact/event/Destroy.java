package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A permanent is destroyed (701.8).
 *
 * @param object the permanent
 * @param canBeRegenerated false if the effect says "it can't be regenerated" (701.19c)
 * @param byEffect false for a state-based action
 */
public record Destroy(GameObject object, boolean canBeRegenerated, boolean byEffect) implements Event {
    /** By an effect. */
    public Destroy(GameObject object, boolean canBeRegenerated) {
        this(object, canBeRegenerated, true);
    }
}
