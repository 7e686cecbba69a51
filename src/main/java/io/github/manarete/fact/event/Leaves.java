package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;

/**
 * A permanent leaves the battlefield. Triggers on it look back in time, so the object is as it last was (603.10a).
 *
 * @param object the permanent
 * @param to the zone that it goes to
 * @param reason why it moves
 */
public record Leaves(GameObject object, Zone to, ZoneChange.Reason reason) implements Event {
    @Override
    public boolean leaves() {
        return true;
    }

    @Override
    public boolean dies() {
        return to == Zone.GRAVEYARD;
    }
}
