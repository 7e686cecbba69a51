package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A tapped permanent becomes untapped (701.26b).
 *
 * @param object the permanent
 */
public record Untap(GameObject object) implements Event {}
