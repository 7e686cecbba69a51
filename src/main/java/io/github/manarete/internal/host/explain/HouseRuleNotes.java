package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.HouseRules;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleConditions;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.kie.api.runtime.KieSession;

/** Tells where a built-in rule would have applied, had a house rule not put it out of force. */
public final class HouseRuleNotes {
    private final RuleBase rules;
    private final HouseRules house;

    /** What has been said this turn. State-based actions, for one, are checked again and again. */
    private final Set<Remark> told = new HashSet<>();

    HouseRuleNotes(RuleBase rules) {
        this.rules = rules;
        this.house = rules.houseRules();
    }

    /** A remark for each house rule that replaces or switches off others. */
    public static List<Remark> inForce(HouseRules house) {
        return house.all().stream()
                .flatMap(rule -> house.targetsOf(rule).stream()
                        .map(target -> Remark.of(
                                Remark.Kind.RULING,
                                named(rule)
                                        + (rule.role() == RuleInfo.Role.SWITCH ? " switches off " : " replaces ")
                                        + HouseRules.cited(target),
                                rule)))
                .toList();
    }

    static String named(RuleInfo rule) {
        return "The house rule \"" + rule.name() + '"';
    }

    void newTurn() {
        told.clear();
    }

    List<Remark> overruled(AgendaGroup group, List<?> subjects, KieSession session) {
        List<Remark> remarks = new ArrayList<>();
        for (RuleInfo rule : house.all()) {
            for (RuleInfo target : house.targetsOf(rule)) {
                if (target.group().equals(group.drlName()) && wouldApply(target, subjects, session)) {
                    Remark remark = Remark.of(
                            Remark.Kind.RULING, named(rule) + " decides, and not " + HouseRules.cited(target), rule);
                    if (told.add(remark)) {
                        remarks.add(remark);
                    }
                }
            }
        }
        return remarks;
    }

    private boolean wouldApply(RuleInfo target, List<?> subjects, KieSession session) {
        RuleConditions conditions = rules.conditions(target);
        return subjects.stream()
                .anyMatch(subject -> conditions.looksAt(subject)
                        && conditions.verdict(List.of(subject), session) instanceof RuleConditions.Met);
    }
}
