package io.github.manarete.internal.drools.consult;

import java.util.ArrayList;
import java.util.List;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.base.rule.constraint.Constraint;
import org.drools.core.common.DefaultFactHandle;
import org.drools.model.AlphaIndex;
import org.drools.model.Index;
import org.drools.model.functions.Function1;
import org.drools.model.functions.Predicate1;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/**
 * What one pattern of a rule asks of a fact alone. These are the tests that Drools compiled, so a fact that fails them
 * cannot match there.
 */
@SuppressWarnings({"unchecked", "rawtypes"}) // Drools gives its predicates and indexes as raw types.
final class Gate {
    private final int number;
    private final long group;
    private final Class<?> type;
    private final List<Constraint> own;
    private final Predicate1<Object>[] tests;
    private final @Nullable Constant constant;
    private final boolean exact;
    private final List<Join> joins = new ArrayList<>();

    /** A field that must have one value. Fields with the same id are the same. */
    record Constant(int id, Function1<Object, ?> field, Object value) {}

    /** @param number its place among all gates */
    Gate(int number, long group, Class<?> type, Pattern pattern) {
        this.group = group;
        this.number = number;
        this.type = type;
        own = pattern.getConstraints().stream()
                .filter(constraint -> constraint.getType() == Constraint.ConstraintType.ALPHA
                        && constraint.getRequiredDeclarations().length == 0)
                .toList();
        exact = own.size() == pattern.getConstraints().size();
        tests = own.stream().map(Gate::test).toArray(Predicate1[]::new);
        constant = !own.isEmpty()
                        && indexOf(own.get(0)) instanceof AlphaIndex index
                        && index.getRightValue() instanceof String value
                ? new Constant(index.getIndexId(), index.getLeftOperandExtractor(), value)
                : null;
    }

    private static Predicate1<Object> test(Constraint constraint) {
        if (constraint instanceof LambdaConstraint lambda
                && lambda.getEvaluator().getConstraint().getVariables().length == 1) {
            return lambda.getEvaluator().getConstraint().getPredicate1();
        }
        return fact -> ((AlphaNodeFieldConstraint) constraint).isAllowed(new DefaultFactHandle(0, fact), null);
    }

    /** The index of a test for equality, if it has one. */
    static @Nullable Index indexOf(Constraint constraint) {
        Index index = constraint instanceof LambdaConstraint lambda
                ? lambda.getEvaluator().getIndex()
                : null;
        return index != null && index.getConstraintType() == Index.ConstraintType.EQUAL ? index : null;
    }

    /** Whether the pattern asks nothing else. */
    boolean exact() {
        return exact;
    }

    int number() {
        return number;
    }

    /** The agenda group of its rule, as {@link Reads#abilitiesFor} has it. */
    long group() {
        return group;
    }

    /** Its tests. Drools takes those that are equal for one, whichever rules they are of. */
    List<Constraint> constraints() {
        return own;
    }

    Class<?> type() {
        return type;
    }

    @Nullable
    Constant constant() {
        return constant;
    }

    /** For a pattern for abilities, how subjects are joined with it. */
    List<Join> joins() {
        return joins;
    }

    /** Whether every fact of its class passes. */
    boolean open() {
        return tests.length == 0;
    }

    boolean passes(Object fact) {
        for (int place = 0; place < tests.length; place++) {
            if (!passes(place, fact)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a fact passes one of the {@link #constraints}. */
    boolean passes(int place, Object fact) {
        try {
            return tests[place].test(fact);
        } catch (Exception e) {
            // The session will fail in the same way, and name the rule.
            return true;
        }
    }
}
