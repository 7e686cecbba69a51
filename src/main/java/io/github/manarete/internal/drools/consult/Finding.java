package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What one rule said about one subject.
 *
 * @param by the ability that it speaks for; null for a rule of the game
 * @param order sorts it among its fellows, such as by the id of the object concerned
 */
public record Finding<T>(RuleInfo rule, @Nullable Ability by, int order, T value) {
    /** By the game's own keys, so that nothing depends on the order in which Drools fires equals. */
    static final Comparator<Finding<?>> ORDER = Comparator.<Finding<?>>comparingInt(Finding::order)
            .thenComparing(finding -> finding.abilityId().key())
            .thenComparingInt(finding -> finding.abilityId().instance())
            .thenComparing(finding -> String.join(" ", finding.rule.cr()))
            .thenComparing(finding -> finding.rule.name())
            .thenComparing(finding -> finding.value.toString());

    /** The ability that it speaks for or, for a rule of the game, an id made of the rule's name. */
    public AbilityId abilityId() {
        return by == null ? new AbilityId(0, rule.name(), 0) : by.id();
    }
}
