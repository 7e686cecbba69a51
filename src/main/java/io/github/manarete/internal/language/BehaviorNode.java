package io.github.manarete.internal.language;

import io.github.manarete.fact.Behavior;

/** A behavior of the card language. */
public interface BehaviorNode extends Behavior {}
