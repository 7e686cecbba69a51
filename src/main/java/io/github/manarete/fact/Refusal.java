package io.github.manarete.fact;

import java.util.List;

/**
 * Why something is not allowed.
 *
 * @param rules the numbers of the Comprehensive Rules that forbid it; empty if only a card's text does
 * @param reason what is wrong, in words for the player
 */
public record Refusal(List<String> rules, String reason) {
    public Refusal {
        rules = List.copyOf(rules);
    }

    /** A refusal by one rule, whose number is given. */
    public static Refusal of(String rule, String reason) {
        return new Refusal(List.of(rule), reason);
    }

    @Override
    public String toString() {
        return rules.isEmpty() ? reason : reason + " (" + String.join(", ", rules) + ")";
    }
}
