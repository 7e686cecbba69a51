package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Cost;

/**
 * A cost that is paid on top of a spell's other costs (118.8).
 *
 * @param keyword its keyword, or {@code additional}
 * @param label what tells it from others with that keyword, such as <code>kicker {1}{u}</code>
 * @param cost what is paid each time
 * @param least how often it must be paid
 * @param most how often it may be paid
 */
public record AdditionalCost(String keyword, String label, Cost cost, int least, int most) {
    /** "Any number of times". */
    public static final int ANY_NUMBER = Integer.MAX_VALUE;

    public AdditionalCost(String keyword, Cost cost, int least, int most) {
        this(keyword, keyword, cost, least, most);
    }
}
