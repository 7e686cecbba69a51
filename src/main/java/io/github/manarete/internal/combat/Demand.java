package io.github.manarete.internal.combat;

import io.github.manarete.fact.Refusal;
import java.util.BitSet;

/** A requirement, which is obeyed if any of these pairs is declared. */
record Demand(BitSet pairs, Refusal refusal) {}
