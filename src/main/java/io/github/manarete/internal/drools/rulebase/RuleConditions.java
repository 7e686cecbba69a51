package io.github.manarete.internal.drools.rulebase;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.model.Binding;
import org.drools.model.Condition;
import org.drools.model.Constraint;
import org.drools.model.Declaration;
import org.drools.model.Global;
import org.drools.model.Pattern;
import org.drools.model.Rule;
import org.drools.model.SingleConstraint;
import org.drools.model.Variable;
import org.drools.model.patterns.EvalImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/**
 * The conditions of a compiled rule, tried one at a time to find why it did not match. Drools' network keeps no record
 * of what it turned away. These are the very predicates that it runs, so the two cannot disagree.
 */
public final class RuleConditions {
    private static final java.util.regex.Pattern PACKAGES =
            java.util.regex.Pattern.compile("\\bio\\.github\\.manarete\\.(?:[a-z]++\\.)++");
    private static final int MOST_TRIES = 20_000;

    private final List<Condition> conditions;

    /** How far a rule gets with some facts. */
    public sealed interface Verdict {}

    /** Every condition holds. */
    public record Met() implements Verdict {}

    /** The furthest that it gets is this constraint, as it is written. */
    public record Unmet(String constraint) implements Verdict {}

    /** It gets as far as something that only the network can evaluate, such as {@code accumulate}. */
    public record Unknown() implements Verdict {}

    private static final class CannotTell extends Exception {
        private static final long serialVersionUID = 1;

        CannotTell() {
            super(null, null, false, false);
        }
    }

    RuleConditions(Rule rule) {
        conditions = rule.getView().getSubConditions();
    }

    /** Whether one of its patterns is of this fact's type. */
    public boolean looksAt(Object fact) {
        return patternsFor(fact).findAny().isPresent();
    }

    /** Whether one of its patterns picks this fact out by constraints that need no other fact. */
    public boolean singlesOut(Object fact) {
        return patternsFor(fact).anyMatch(pattern -> singlesOut(pattern, fact));
    }

    private static boolean singlesOut(Pattern<?> pattern, Object fact) {
        List<SingleConstraint> own = parts(pattern.getConstraint()).stream()
                .filter(SingleConstraint.class::isInstance)
                .map(SingleConstraint.class::cast)
                .filter(single -> Arrays.equals(single.getVariables(), new Object[] {pattern.getPatternVariable()}))
                .toList();
        try {
            for (SingleConstraint constraint : own) {
                if (!holds(constraint, new Object[] {fact})) {
                    return false;
                }
            }
            return !own.isEmpty();
        } catch (CannotTell e) {
            return false;
        }
    }

    /** Whether one of its constraints, however deep, needs no other fact and holds for the one but not the other. */
    public boolean prefers(Object fact, Object other) {
        return conditions.stream().anyMatch(condition -> prefers(condition, fact, other));
    }

    private static boolean prefers(Condition condition, Object fact, Object other) {
        if (condition instanceof Pattern<?> pattern && condition.getType() == Condition.Type.PATTERN) {
            return pattern.getPatternVariable().getType().isInstance(fact)
                    && prefers(pattern, pattern.getConstraint(), fact, other);
        }
        return condition.getSubConditions().stream().anyMatch(part -> prefers(part, fact, other));
    }

    private static boolean prefers(Pattern<?> pattern, Constraint constraint, Object fact, Object other) {
        if (!(constraint instanceof SingleConstraint single)) {
            return constraint.getChildren().stream().anyMatch(part -> prefers(pattern, part, fact, other));
        }
        try {
            return Arrays.equals(single.getVariables(), new Object[] {pattern.getPatternVariable()})
                    && holds(single, new Object[] {fact})
                    && !holds(single, new Object[] {other});
        } catch (CannotTell e) {
            return false;
        }
    }

    /** Tries the rule with each given fact in the first pattern of its type, and the session's facts in the others. */
    public Verdict verdict(List<?> given, KieSession session) {
        Trial trial = new Trial(session);
        for (Object fact : given) {
            patternsFor(fact)
                    .filter(pattern -> !trial.pinned.containsKey(pattern))
                    .min(Comparator.comparing(pattern -> !singlesOut(pattern, fact)))
                    .ifPresent(pattern -> trial.pinned.put(pattern, fact));
        }
        try {
            return trial.from(conditions, 0, true) ? new Met() : new Unmet(trial.unmet);
        } catch (CannotTell e) {
            return new Unknown();
        }
    }

    private Stream<Pattern<?>> patternsFor(Object fact) {
        return conditions.stream()
                .filter(condition -> condition.getType() == Condition.Type.PATTERN)
                .<Pattern<?>>map(condition -> (Pattern<?>) condition)
                .filter(pattern -> inSession(pattern)
                        && pattern.getPatternVariable().getType().isInstance(fact));
    }

    private static boolean inSession(Pattern<?> pattern) {
        return pattern.getPatternVariable() instanceof Declaration<?> declared && declared.getSource() == null;
    }

    private static List<Constraint> parts(Constraint constraint) {
        if (constraint.getType() == Constraint.Type.MULTIPLE) {
            return constraint.getChildren().stream()
                    .flatMap(part -> parts(part).stream())
                    .toList();
        }
        return constraint.equals(SingleConstraint.TRUE) ? List.of() : List.of(constraint);
    }

    private static boolean holds(SingleConstraint constraint, Object[] arguments) throws CannotTell {
        try {
            return constraint.getPredicate().test(arguments);
        } catch (Exception e) {
            throw new CannotTell();
        }
    }

    private static String written(Constraint constraint) {
        if (constraint instanceof SingleConstraint) {
            return PACKAGES.matcher(constraint.predicateInformation().getStringConstraint())
                    .replaceAll("");
        }
        return constraint.getChildren().stream()
                .map(RuleConditions::written)
                .distinct()
                .collect(Collectors.joining(constraint.getType() == Constraint.Type.OR ? " || " : " && "));
    }

    private static final class Trial {
        private final KieSession session;
        private final IdentityHashMap<Pattern<?>, Object> pinned = new IdentityHashMap<>();
        private final Map<Variable<?>, @Nullable Object> bound = new HashMap<>();
        private int tries;
        private long furthest = -1;
        private String unmet = "";

        Trial(KieSession session) {
            this.session = session;
        }

        boolean from(List<Condition> all, int place, boolean top) throws CannotTell {
            if (place == all.size()) {
                return true;
            }
            Condition condition = all.get(place);
            if (condition.getType() == Condition.Type.PATTERN) {
                return matches((Pattern<?>) condition, all, place, top);
            }
            boolean holds =
                    switch (condition.getType()) {
                        case CONSEQUENCE -> true;
                        case EVAL -> test(((EvalImpl) condition).getExpr());
                        case AND, EXISTS -> from(condition.getSubConditions(), 0, false);
                        case NOT -> !from(condition.getSubConditions(), 0, false);
                        default -> throw new CannotTell();
                    };
            if (!holds && top) {
                stopped(place, 0, sketch(condition));
            }
            return holds && from(all, place + 1, top);
        }

        private boolean matches(Pattern<?> pattern, List<Condition> all, int place, boolean top) throws CannotTell {
            if (!inSession(pattern)) {
                throw new CannotTell();
            }
            if (top) {
                stopped(place, 0, "exists " + sketch(pattern));
            }
            List<Constraint> constraints = parts(pattern.getConstraint());
            Class<?> type = pattern.getPatternVariable().getType();
            Collection<?> facts =
                    pinned.containsKey(pattern) ? List.of(pinned.get(pattern)) : session.getObjects(type::isInstance);
            for (Object fact : facts) {
                bind(pattern, fact);
                int met = 0;
                while (met < constraints.size() && test(constraints.get(met))) {
                    met++;
                }
                if (met == constraints.size() && from(all, place + 1, top)) {
                    return true;
                }
                if (met < constraints.size() && top && pinned.containsKey(pattern)) {
                    stopped(place, met + 1, written(constraints.get(met)));
                }
            }
            return false;
        }

        private void bind(Pattern<?> pattern, Object fact) throws CannotTell {
            if (++tries > MOST_TRIES) {
                throw new CannotTell();
            }
            bound.put(pattern.getPatternVariable(), fact);
            for (Binding binding : pattern.getBindings()) {
                try {
                    bound.put(binding.getBoundVariable(), binding.eval(values(binding.getInputVariables())));
                } catch (RuntimeException e) {
                    // The network works a binding out only for a fact that passes the constraints.
                    bound.remove(binding.getBoundVariable());
                }
            }
        }

        private boolean test(Constraint constraint) throws CannotTell {
            if (constraint instanceof SingleConstraint single) {
                return holds(single, values(single.getVariables()));
            }
            boolean any = constraint.getType() == Constraint.Type.OR;
            for (Constraint part : constraint.getChildren()) {
                if (test(part) == any) {
                    return any;
                }
            }
            return !any;
        }

        private Object[] values(Variable<?>[] variables) throws CannotTell {
            Object[] values = new Object[variables.length];
            for (int place = 0; place < values.length; place++) {
                Variable<?> variable = variables[place];
                if (variable instanceof Global<?>) {
                    values[place] = session.getGlobal(variable.getName());
                } else if (bound.containsKey(variable)) {
                    values[place] = bound.get(variable);
                } else {
                    throw new CannotTell();
                }
            }
            return values;
        }

        private void stopped(int condition, int constraint, String text) {
            long reached = ((long) condition << Integer.SIZE) + constraint;
            if (reached > furthest) {
                furthest = reached;
                unmet = text;
            }
        }

        private static String sketch(Condition condition) {
            if (condition instanceof Pattern<?> pattern) {
                return parts(pattern.getConstraint()).stream()
                        .map(RuleConditions::written)
                        .collect(Collectors.joining(
                                ", ", pattern.getPatternVariable().getType().getSimpleName() + "(", ")"));
            }
            if (condition instanceof EvalImpl eval) {
                return "eval(" + written(eval.getExpr()) + ")";
            }
            String word = condition.getType() == Condition.Type.AND
                    ? ""
                    : condition.getType().name().toLowerCase(Locale.ROOT) + " ";
            return condition.getSubConditions().stream()
                    .map(Trial::sketch)
                    .collect(Collectors.joining(" and ", word, ""));
        }
    }
}
