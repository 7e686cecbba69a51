package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.constraint.Constraint;
import org.drools.model.BetaIndex;
import org.drools.model.Global;
import org.drools.model.SingleConstraint;
import org.drools.model.Variable;
import org.drools.model.functions.Function1;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/** What a rule's pattern for a subject asks of that subject together with an ability. These are Drools' own tests. */
@SuppressWarnings({"unchecked", "rawtypes"}) // Drools gives its indexes as raw types.
final class Join {
    /** Among more abilities than this, the session is quicker. */
    private static final int MOST_TRIED = 32;

    private final String ability;
    private final boolean sourceless;
    private final List<SingleConstraint> tests = new ArrayList<>();
    private Function1<Object, ?> subjectKey = subject -> "";
    private Function1<Object, ?> abilityKey = any -> "";
    private boolean keyed;

    private Join(String ability, boolean sourceless) {
        this.sourceless = sourceless;
        this.ability = ability;
    }

    /**
     * Null if the two patterns have no constraint between them alone.
     *
     * @param withGlobals whether constraints that read the game count, which is only for those that change nothing
     * @param sourceless whether a subject that joins an ability also joins its definition with no source
     */
    static @Nullable Join of(Pattern subject, Pattern ability, boolean withGlobals, boolean sourceless) {
        if (ability.getDeclaration() == null) {
            return null;
        }
        Join join = new Join(ability.getDeclaration().getIdentifier(), sourceless);
        for (Constraint constraint : subject.getConstraints()) {
            List<Declaration> others = Arrays.stream(constraint.getRequiredDeclarations())
                    .filter(needed -> !(withGlobals && needed.isGlobal()))
                    .toList();
            if (constraint instanceof LambdaConstraint lambda && others.equals(List.of(ability.getDeclaration()))) {
                join.add(lambda);
            }
        }
        return join.keyed || !join.tests.isEmpty() ? join : null;
    }

    private void add(LambdaConstraint constraint) {
        if (!keyed
                && Gate.indexOf(constraint) instanceof BetaIndex index
                && constraint.getRequiredDeclarations().length == 1
                && index.getIndexedClass() == index.getRightReturnType()
                && (index.getIndexedClass() == String.class || index.getIndexedClass() == int.class)) {
            subjectKey = index.getLeftOperandExtractor();
            abilityKey = index.getRightOperandExtractor();
            keyed = true;
        } else {
            tests.add(constraint.getEvaluator().getConstraint());
        }
    }

    /** A subject and an ability can join only if their keys are equal. */
    @Nullable
    Object keyOfSubject(Object subject) {
        return subjectKey.apply(subject);
    }

    @Nullable
    Object keyOfAbility(Ability one) {
        return abilityKey.apply(one);
    }

    /** False only if the subject joins none of these abilities, which have its key. */
    boolean mayJoin(Object subject, Joinable alike, Function<String, Object> globals) {
        boolean many = alike.abilities().size() > MOST_TRIED;
        if (many && !sourceless) {
            return true;
        }
        List<Ability> abilities = many ? alike.sourceless() : alike.abilities();
        for (int place = 0; place < abilities.size(); place++) {
            if (joins(subject, abilities.get(place), globals)) {
                return true;
            }
        }
        return false;
    }

    private boolean joins(Object subject, Ability one, Function<String, Object> globals) {
        try {
            for (SingleConstraint test : tests) {
                Variable<?>[] variables = test.getVariables();
                Object[] values = new Object[variables.length];
                for (int place = 0; place < values.length; place++) {
                    String name = variables[place].getName();
                    values[place] = variables[place] instanceof Global
                            ? globals.apply(name)
                            : name.equals(ability) ? one : subject;
                }
                if (!test.getPredicate().test(values)) {
                    return false;
                }
            }
            return true;
        } catch (Exception e) {
            // The session will fail in the same way, and name the rule.
            return true;
        }
    }
}
