package io.github.manarete.internal.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.base.rule.constraint.Constraint;
import org.kie.api.KieBase;

/**
 * Which facts the rules of each group have patterns for, as the KieBase itself says. With it, a session is shown only
 * what a group could match, and a group that could match nothing is not fired. Safe to share between threads.
 */
public final class Needs {
    private final Map<String, List<Patterns>> byGroup = new HashMap<>();
    private final List<List<AlphaNodeFieldConstraint>> gates = new ArrayList<>();

    /**
     * The patterns of one rule.
     *
     * @param subjects the short-lived classes of which it must match one each
     * @param required the lasting classes of which it must match one each
     * @param gates the places among {@link #gates()} of the patterns for abilities that it must match
     * @param mentioned every class that it has a pattern for
     */
    record Patterns(
            List<Class<?>> subjects,
            List<Class<? extends Fact>> required,
            List<Integer> gates,
            Set<Class<?>> mentioned) {}

    public Needs(KieBase base) {
        base.getKiePackages().forEach(rules -> rules.getRules().forEach(rule -> {
            RuleImpl built = (RuleImpl) rule;
            Patterns patterns = new Patterns(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new HashSet<>());
            add(built.getLhs(), true, patterns);
            byGroup.computeIfAbsent(built.getAgendaGroup(), group -> new ArrayList<>())
                    .add(patterns);
        }));
    }

    private void add(RuleConditionElement element, boolean required, Patterns rule) {
        if (element instanceof Pattern pattern
                && pattern.getSource() == null
                && pattern.getObjectType() instanceof ClassObjectType matched) {
            Class<?> type = matched.getClassType();
            rule.mentioned().add(type);
            if (required) {
                require(pattern, type, rule);
            }
            return;
        }
        // A query may match anything.
        if (element.getClass().getSimpleName().startsWith("Query")) {
            rule.mentioned().add(Object.class);
        }
        boolean all = element instanceof GroupElement group && (group.isAnd() || group.isExists());
        element.getNestedElements().forEach(nested -> add(nested, required && all, rule));
    }

    private void require(Pattern pattern, Class<?> type, Patterns rule) {
        if (type == Ability.class) {
            rule.gates().add(gates.size());
            gates.add(pattern.getConstraints().stream()
                    .filter(constraint -> constraint.getType() == Constraint.ConstraintType.ALPHA
                            && constraint.getRequiredDeclarations().length == 0)
                    .map(AlphaNodeFieldConstraint.class::cast)
                    .toList());
        } else if (Fact.class.isAssignableFrom(type)) {
            if (type.isRecord()) {
                rule.required().add(type.asSubclass(Fact.class));
            }
        } else if (type.getName().startsWith(Fact.class.getPackageName())
                || (type.isRecord()
                        && type.getName().startsWith("io.github.manarete.internal")
                        && !type.getName().contains(".generated."))) {
            rule.subjects().add(type);
        }
    }

    /** For each pattern for an ability that some rule must match, its tests of that ability alone. */
    List<List<AlphaNodeFieldConstraint>> gates() {
        return gates;
    }

    /** The rules of a group that could match a subject of this class. */
    List<Patterns> of(AgendaGroup group, Class<?> subject) {
        return byGroup.getOrDefault(group.drlName(), List.of()).stream()
                .filter(rule -> rule.subjects().isEmpty()
                        || rule.mentioned().stream().anyMatch(type -> type.isAssignableFrom(subject)))
                .toList();
    }
}
