package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Fact;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The lasting facts that some rules have patterns for.
 *
 * @param everything whether they may read more than can be told from their patterns
 */
record FactsRead(List<Class<? extends Fact>> tables, boolean abilities, boolean everything) {
    static FactsRead by(List<PatternIndex.Patterns> rules) {
        Set<Class<?>> mentioned = new TreeSet<>(Comparator.comparing(Class::getName));
        rules.forEach(rule -> rule.mentioned()
                .forEach(type -> mentioned.addAll(
                        type.isSealed() && Fact.class.isAssignableFrom(type)
                                ? List.of(type.getPermittedSubclasses())
                                : List.of(type))));
        return new FactsRead(
                mentioned.stream()
                        .filter(type -> type.isRecord() && Fact.class.isAssignableFrom(type))
                        .<Class<? extends Fact>>map(type -> type.asSubclass(Fact.class))
                        .toList(),
                mentioned.contains(Ability.class),
                mentioned.stream().anyMatch(FactsRead::openEnded));
    }

    private static boolean openEnded(Class<?> type) {
        return (Fact.class.isAssignableFrom(type)
                        ? !type.isRecord()
                        : !type.getName().startsWith("io.github.manarete."))
                || type.getName().contains(".generated.");
    }
}
