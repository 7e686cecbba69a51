package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.model.state.Reads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.QueryElement;
import org.drools.base.rule.RuleConditionElement;
import org.jspecify.annotations.Nullable;

/**
 * Which facts the rules of each group have patterns for, as the KieBase itself says. With it, a session is shown only
 * what a group could match, and a group that could match nothing is not fired. Safe to share between threads.
 */
public final class PatternIndex {
    private final Map<String, List<Patterns>> byGroup = new HashMap<>();
    private final AbilityGates abilityGates = new AbilityGates();
    private int gates;

    /**
     * The patterns of one rule. It must match a fact for each of its gates.
     *
     * @param subjects the gates for short-lived facts
     * @param facts those for lasting facts
     * @param either sets of those for lasting facts, of each of which it must match one
     * @param absent those for lasting facts of which there must be none
     * @param abilities those for abilities
     * @param joins what the subjects must have in common with those abilities
     * @param mentioned every class that it has a pattern for
     * @param ofCard whether it is a card's or a user's, and not one of the game's own
     * @param constant whether it is built in and marked {@code @constant}: it says the same of all that it matches
     * @param sourceless whether it is built in and marked {@code @sourceless}: see {@link Join#of}
     */
    record Patterns(
            List<Gate> subjects,
            List<Gate> facts,
            List<List<Gate>> either,
            List<Gate> absent,
            List<Gate> abilities,
            List<Join> joins,
            List<Class<?>> mentioned,
            boolean ofCard,
            boolean builtIn,
            boolean constant,
            boolean sourceless) {
        /** Whether it has one pattern for a subject, so that what it finds about one does not depend on the others. */
        boolean aboutOneSubject() {
            return subjects.size() == 1
                    && mentioned.stream()
                                    .filter(type -> type != Ability.class && !Fact.class.isAssignableFrom(type))
                                    .count()
                            == 1;
        }

        /** Whether it is constant, and its gates are all that it asks. */
        boolean toldByGates() {
            return constant
                    && subjects.size() == 1
                    && mentioned.size() == 1 + facts.size() + absent.size()
                    && Stream.of(subjects, facts, absent).flatMap(List::stream).allMatch(Gate::exact);
        }
    }

    public PatternIndex(RuleBase base) {
        base.kieBase().getKiePackages().forEach(rules -> rules.getRules().forEach(rule -> {
            RuleImpl built = (RuleImpl) rule;
            if (!built.isQuery()) {
                Patterns patterns = new Patterns(
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        new ArrayList<>(),
                        base.info(rule).ofCard(),
                        base.info(rule).builtIn(),
                        base.info(rule).builtIn() && rule.getMetaData().containsKey("constant"),
                        base.info(rule).builtIn() && rule.getMetaData().containsKey("sourceless"));
                // A named consequence may fire before the later patterns have matched.
                add(built.getLhs(), groupOf(built), !built.hasNamedConsequences(), patterns, new IdentityHashMap<>());
                byGroup.computeIfAbsent(built.getAgendaGroup(), group -> new ArrayList<>())
                        .add(patterns);
            }
        }));
    }

    /** @param abilities the patterns for abilities that it must match, so far */
    private void add(
            RuleConditionElement element,
            long group,
            boolean required,
            Patterns rule,
            IdentityHashMap<Pattern, Gate> abilities) {
        if (element instanceof Pattern pattern
                && pattern.getSource() == null
                && pattern.getObjectType() instanceof ClassObjectType matched) {
            Gate gate = new Gate(gates++, group, matched.getClassType(), pattern);
            rule.mentioned().add(gate.type());
            if (gate.type() == Ability.class) {
                abilityGates.add(gate);
            }
            if (required) {
                require(pattern, gate, rule, abilities);
            }
            return;
        }
        // A query may match anything.
        if (element instanceof QueryElement) {
            rule.mentioned().add(Object.class);
        }
        if (required && negated(element) instanceof GroupElement none && none.isAnd()) {
            // This is how Drools keeps "exists (A or B)".
            List<Gate> some = none.getChildren().stream()
                    .flatMap(part -> factGate(negated(part), group).stream())
                    .toList();
            if (some.size() == none.getChildren().size()) {
                rule.either().add(some);
            }
        } else if (required && rule.builtIn()) {
            // Not for a user's rule: a test that throws counts as passed, which here would hide the fault.
            factGate(negated(element), group).filter(Gate::exact).ifPresent(rule.absent()::add);
        }
        boolean all = element instanceof GroupElement joined && (joined.isAnd() || joined.isExists());
        element.getNestedElements().forEach(nested -> add(nested, group, required && all, rule, abilities));
    }

    /** What a {@code not} is about; null for anything else. */
    private static @Nullable RuleConditionElement negated(RuleConditionElement element) {
        return element instanceof GroupElement not && not.isNot()
                ? not.getChildren().get(0)
                : null;
    }

    /** Its gate, if it is a pattern for lasting facts of one class. */
    private Optional<Gate> factGate(@Nullable RuleConditionElement element, long group) {
        return element instanceof Pattern pattern
                        && pattern.getSource() == null
                        && pattern.getObjectType() instanceof ClassObjectType matched
                        && matched.getClassType().isRecord()
                        && Fact.class.isAssignableFrom(matched.getClassType())
                ? Optional.of(new Gate(gates++, group, matched.getClassType(), pattern))
                : Optional.empty();
    }

    /** A rule of no group of ours is never consulted, so it may as well count as one of {@code cards}. */
    private static long groupOf(RuleImpl rule) {
        return Reads.abilitiesFor(Arrays.stream(AgendaGroup.values())
                .filter(group -> group.drlName().equals(rule.getAgendaGroup()))
                .findFirst()
                .orElse(AgendaGroup.CARDS));
    }

    private static void require(Pattern pattern, Gate gate, Patterns rule, IdentityHashMap<Pattern, Gate> abilities) {
        Class<?> type = gate.type();
        if (type == Ability.class) {
            rule.abilities().add(gate);
            abilities.put(pattern, gate);
        } else if (Fact.class.isAssignableFrom(type)) {
            if (type.isRecord()) {
                rule.facts().add(gate);
            }
        } else if (type.getName().startsWith(Fact.class.getPackageName())
                || (type.isRecord()
                        && type.getName().startsWith("io.github.manarete.internal")
                        && !type.getName().contains(".generated."))) {
            rule.subjects().add(gate);
            abilities.forEach((own, ability) -> {
                Join join = Join.of(pattern, own, rule.builtIn(), rule.sourceless());
                if (join != null) {
                    ability.joins().add(join);
                    rule.joins().add(join);
                }
            });
        }
    }

    /** How many gates there are. */
    int gates() {
        return gates;
    }

    AbilityGates abilityGates() {
        return abilityGates;
    }

    /** The rules of a group that could match a subject of this class. */
    List<Patterns> of(AgendaGroup group, Class<?> subject) {
        return byGroup.getOrDefault(group.drlName(), List.of()).stream()
                .filter(rule -> rule.subjects().isEmpty()
                        || rule.mentioned().stream().anyMatch(type -> type.isAssignableFrom(subject)))
                .toList();
    }
}
