package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;

/**
 * A permanent has entered the battlefield (603.6a). The object is the permanent, with continuous effects applied.
 *
 * @param object the new permanent
 * @param from the zone that it came from; {@link Zone#NOWHERE} for a token
 */
public record Enters(GameObject object, Zone from) implements Event {
    @Override
    public boolean enters() {
        return true;
    }
}
