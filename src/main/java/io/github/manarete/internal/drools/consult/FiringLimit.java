package io.github.manarete.internal.drools.consult;

import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Stops a game that never comes to rest, and says which rules kept firing. */
public final class FiringLimit {
    /** How many rules may fire between one action, resolution or step and the next. */
    public static final int MOST = 500_000;

    private static final int WATCHED = 2_000;
    private static final int NAMED = 5;

    private final Map<RuleInfo, Integer> lately = new HashMap<>();
    private int fired;

    public int fired() {
        return fired;
    }

    /** Counts on from here; 0 when the game has moved on. */
    public void countFrom(int value) {
        fired = value;
    }

    void count(RuleInfo rule) {
        fired++;
        if (fired == MOST - WATCHED) {
            lately.clear();
        } else if (fired > MOST - WATCHED) {
            lately.merge(rule, 1, Integer::sum);
        }
        if (fired > MOST) {
            fired = 0;
            throw failure("the game does not come to rest: " + MOST + " rules fired with no player acting.");
        }
    }

    private RuleFailure failure(String what) {
        // Users' rules come first: the built-in ones mostly just carry out what those ask for.
        String rules = lately.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<RuleInfo, Integer> entry) ->
                                entry.getKey().builtIn())
                        .thenComparing(Map.Entry::getValue, Comparator.reverseOrder())
                        .thenComparing(entry -> entry.getKey().name()))
                .limit(NAMED)
                .map(entry -> "\n  " + RuleSession.describe(entry.getKey()))
                .collect(Collectors.joining());
        return new RuleFailure(
                what + " These kept firing:" + rules + "\nLook for a rule whose effect makes it match again.", null);
    }
}
