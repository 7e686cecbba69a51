package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;

/**
 * A card leaves a graveyard or exile. Triggers on it look back in time (603.10a).
 *
 * @param object the card, as it is in the zone that it leaves
 * @param to the zone that it goes to
 * @param permanent what it becomes on the battlefield, whose entering is then what causes those triggers; otherwise
 *     {@link GameObject#NONE}
 */
public record LeavesZone(GameObject object, Zone to, GameObject permanent) implements Event {
    @Override
    public boolean enters() {
        return to == Zone.BATTLEFIELD;
    }
}
