package io.github.manarete.fact.event;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A permanent becomes attached to an object or player (701.3a).
 *
 * @param object the Aura, Equipment or Fortification
 * @param host what it becomes attached to
 */
public record Attach(GameObject object, Entity host) implements Event {}
