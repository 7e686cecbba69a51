package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;

/** A card leaves a graveyard or exile. Triggers on it look back in time (603.10a). */
public record LeavesZone(GameObject object, Zone to) implements Event {}
