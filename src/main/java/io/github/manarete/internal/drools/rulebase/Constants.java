package io.github.manarete.internal.drools.rulebase;

import java.lang.reflect.Field;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** Writes out statically imported constants in full: Drools finds them in a consequence, but not in a constraint. */
final class Constants {
    private static final Pattern BARE_CONSTANT = Pattern.compile("(?<![\\w$.#])[A-Z][A-Z\\d_]*+(?![\\w$]|\\s*+\\()");

    private final Map<String, String> qualified;

    /** A name that two classes have stays as it is, to be reported. */
    Constants(Vocabulary vocabulary) {
        qualified = vocabulary.constants().stream()
                .distinct()
                .collect(Collectors.toMap(
                        Field::getName, Constants::fullName, (one, other) -> Vocabulary.lastName(one)));
    }

    void qualifyIn(RuleDescr rule) {
        RulePart.patternsIn(rule.getLhs())
                .flatMap(pattern -> pattern.getConstraint().getDescrs().stream())
                .filter(ExprConstraintDescr.class::isInstance)
                .map(ExprConstraintDescr.class::cast)
                .forEach(constraint -> constraint.setExpression(qualify(constraint.getExpression())));
    }

    private String qualify(String expression) {
        StringBuilder result = new StringBuilder();
        Matcher name = BARE_CONSTANT.matcher(DrlText.code(expression));
        int copied = 0;
        while (name.find()) {
            result.append(expression, copied, name.start()).append(qualified.getOrDefault(name.group(), name.group()));
            copied = name.end();
        }
        return result.append(expression, copied, expression.length()).toString();
    }

    private static String fullName(Field constant) {
        return constant.getDeclaringClass().getCanonicalName() + "." + constant.getName();
    }
}
