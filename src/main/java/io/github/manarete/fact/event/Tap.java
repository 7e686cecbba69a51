package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * An untapped permanent becomes tapped (701.26a).
 *
 * @param object the permanent
 */
public record Tap(GameObject object) implements Event {}
