package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * No creature was declared as a blocker for an attacking creature (509.3g).
 *
 * @param object the attacking creature
 */
public record Unblocked(GameObject object) implements Event {}
