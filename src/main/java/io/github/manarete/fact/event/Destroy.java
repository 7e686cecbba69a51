package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/** A permanent is destroyed (701.8). */
public record Destroy(GameObject object, boolean canBeRegenerated) implements Event {}
