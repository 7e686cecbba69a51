package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.drools.consult.Findings;
import java.util.List;

/**
 * What a rule of the {@code forbid} group finds when something may be done as though the rule with this number were not
 * (609.4).
 */
public record Waiver(String rule) {
    /** The refusals of an attempt that nothing waives. */
    public static List<Refusal> standing(Findings findings, Object attempt) {
        List<Refusal> refusals = findings.refusals(attempt);
        List<Waiver> waivers = refusals.isEmpty() ? List.of() : findings.values(attempt, Waiver.class);
        return waivers.isEmpty()
                ? refusals
                : refusals.stream()
                        .filter(refusal -> waivers.stream()
                                .noneMatch(waiver -> refusal.rules().contains(waiver.rule)))
                        .toList();
    }
}
