package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player becomes the monarch (725.1).
 *
 * @param player the id of the new monarch
 */
public record BecomeMonarch(int player) implements Event {}
