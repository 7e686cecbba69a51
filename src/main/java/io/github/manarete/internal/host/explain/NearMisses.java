package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleConditions;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.kie.api.runtime.KieSession;

/** Finds the abilities that have a rule for some kind of subject and said nothing about this one, and tells why. */
final class NearMisses {
    /** How many abilities are weighed against subjects in one game. A huge game is told without the rest. */
    private static final int BUDGET = 2_000_000;

    private final RuleBase rules;
    private final Map<AgendaGroup, Map<AbilityDefinition, List<RuleInfo>>> rulesFor = new EnumMap<>(AgendaGroup.class);
    private int spent;

    /** An ability, the rule that speaks for it, and why that had nothing to say. */
    record Miss(Ability ability, RuleInfo rule, String reason) {}

    NearMisses(RuleBase rules) {
        this.rules = rules;
    }

    List<Miss> of(AgendaGroup group, Object subject, Findings findings, KieSession session) {
        if (spent > BUDGET) {
            return List.of();
        }
        spent += (int) session.getFactCount();
        List<Finding<Object>> said = findings.of(subject, Object.class);
        List<Miss> misses = new ArrayList<>();
        for (Object fact : session.getObjects(Ability.class::isInstance)) {
            Ability ability = (Ability) fact;
            for (RuleInfo rule : rulesOf(group, ability)) {
                RuleConditions conditions = rules.conditions(rule);
                if (conditions.looksAt(subject)
                        && said.stream().noneMatch(finding -> speaksFor(finding, ability, rule))) {
                    reason(conditions.verdict(List.of(ability, subject), session), ability)
                            .ifPresent(reason -> misses.add(new Miss(ability, rule, reason)));
                }
            }
        }
        misses.sort(Comparator.comparingInt((Miss miss) -> miss.ability().source())
                .thenComparing(miss -> miss.ability().key())
                .thenComparing(miss -> miss.rule().name()));
        return misses;
    }

    private static boolean speaksFor(Finding<?> finding, Ability ability, RuleInfo rule) {
        return finding.by() == null
                ? finding.rule().equals(rule)
                : finding.abilityId().equals(ability.id());
    }

    private List<RuleInfo> rulesOf(AgendaGroup group, Ability ability) {
        return rulesFor.computeIfAbsent(group, key -> new HashMap<>())
                .computeIfAbsent(ability.definition(), key -> rules.rules().stream()
                        .filter(rule -> rule.group().equals(group.drlName())
                                && rules.conditions(rule).singlesOut(ability))
                        .toList());
    }

    private static Optional<String> reason(RuleConditions.Verdict verdict, Ability ability) {
        if (verdict instanceof RuleConditions.Unmet unmet) {
            // A rule for every kind of event sorts them by this, so such an event was never a candidate.
            return unmet.constraint().matches("kind\\b.*")
                    ? Optional.empty()
                    : Optional.of("`" + unmet.constraint() + "` is false");
        }
        return Optional.of(
                verdict instanceof RuleConditions.Met
                        ? "this does not fit"
                                + EventWording.quoted(
                                        ability.definition().text().isEmpty()
                                                ? ability.keyword()
                                                : ability.definition().text())
                        : "its rule does not match");
    }

    /** A remark for each reason, which names every object that it goes for. */
    static List<Remark> tell(List<Miss> misses, EventWording wording, String what) {
        Map<Map.Entry<RuleInfo, String>, Set<String>> names = new LinkedHashMap<>();
        misses.forEach(
                miss -> names.computeIfAbsent(Map.entry(miss.rule(), miss.reason()), key -> new LinkedHashSet<>())
                        .add(wording.owner(miss.ability())));
        return names.entrySet().stream()
                .map(entry -> Remark.of(
                        Remark.Kind.WHY_NOT,
                        EventWording.and(List.copyOf(entry.getValue()))
                                + (entry.getValue().size() == 1 ? " does not " : " do not ") + what + ": "
                                + entry.getKey().getValue(),
                        entry.getKey().getKey()))
                .toList();
    }
}
