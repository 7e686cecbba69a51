package io.github.manarete.internal.legal;

import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.attempt.AdditionalCost;

/** A static ability: "as an additional cost to cast this spell" (118.8). */
public record OwnCost(AdditionalCost cost) implements Behavior {}
