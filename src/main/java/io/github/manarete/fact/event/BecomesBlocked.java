package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * An attacking creature becomes blocked, by however many creatures (509.3c).
 *
 * @param object the attacking creature
 */
public record BecomesBlocked(GameObject object) implements Event {}
