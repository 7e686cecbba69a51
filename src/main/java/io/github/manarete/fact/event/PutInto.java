package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;

/**
 * An object has been put into a zone other than the battlefield, "from anywhere" (603.6c).
 *
 * @param object the new object
 * @param was the object in the zone that it left
 * @param reason why it moved
 */
public record PutInto(GameObject object, GameObject was, ZoneChange.Reason reason) implements Event {
    /** The zone that it is now in. */
    public Zone to() {
        return object.zone();
    }

    @Override
    public boolean leaves() {
        return was.permanent();
    }

    @Override
    public boolean dies() {
        return leaves() && to() == Zone.GRAVEYARD;
    }

    @Override
    public GameObject permanent() {
        return leaves() ? was : GameObject.NONE;
    }
}
