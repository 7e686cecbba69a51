package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Cost;

/**
 * A cost that is paid on top of a spell's other costs (118.8).
 *
 * @param keyword its keyword, or {@code additional}
 * @param least how often it must be paid
 * @param most how often it may be paid
 */
public record AdditionalCost(String keyword, Cost cost, int least, int most) {}
