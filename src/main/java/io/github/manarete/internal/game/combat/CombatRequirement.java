package io.github.manarete.internal.game.combat;

import io.github.manarete.fact.Refusal;
import java.util.BitSet;

/** A requirement, which is obeyed if any of these pairs is declared. */
record CombatRequirement(BitSet pairs, Refusal refusal) {}
