package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.drools.rulebase.HostRules;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;

/** The rules with which a whole game began. {@code updateToVersion} changes a KieBase under its sessions. */
final class StartingRules {
    private final KieBase base;
    private final Set<Rule> rules;

    StartingRules(KieBase base) {
        this.base = base;
        this.rules = rulesOf(base);
    }

    boolean has(Rule rule) {
        return rules.contains(rule);
    }

    /** The names of those that have since been changed or removed, and that the game may still need. */
    List<String> lost() {
        Set<Rule> now = rulesOf(base);
        return rules.stream()
                .filter(rule -> !now.contains(rule) && consultedInPlay(rule))
                .map(Rule::getName)
                .sorted()
                .toList();
    }

    /** What the {@code cards} group defined is data, which the game has. */
    private static boolean consultedInPlay(Rule rule) {
        return Stream.of(AgendaGroup.values())
                .filter(group -> group != AgendaGroup.CARDS)
                .anyMatch(group -> group.drlName().equals(HostRules.groupOf(rule)));
    }

    private static Set<Rule> rulesOf(KieBase base) {
        Set<Rule> found = Collections.newSetFromMap(new IdentityHashMap<>());
        base.getKiePackages().forEach(each -> found.addAll(each.getRules()));
        return found;
    }
}
