package io.github.manarete.internal.drools.rulebase;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * A stretch of a rule that can be taken out of the syntax tree, along with all that follow it, to find which one an
 * error is about.
 *
 * @param ruleStart where its rule starts
 * @param factType for a constraint, the type that its pattern matches, as written
 */
record RulePart(Kind kind, DrlFile file, int ruleStart, int start, int end, String factType, Runnable removal) {
    enum Kind {
        /** All that is not in a rule. */
        FILE,
        RULE,
        CONDITION,
        CONSTRAINT,
        CONSEQUENCE
    }

    static RulePart whole(DrlFile file) {
        return new RulePart(Kind.FILE, file, 0, 0, file.text().length(), "", () -> {});
    }

    static RulePart line(DrlFile file, int line) {
        return new RulePart(Kind.FILE, file, 0, file.offsetOf(line, 0), file.offsetOf(line + 1, 0), "", () -> {});
    }

    /** The parts of a file, in an order in which each needs only those before it. */
    static List<RulePart> of(ParsedFile parsed) {
        List<RulePart> parts = new ArrayList<>();
        List<RuleDescr> rules = parsed.tree().getRules();
        rules.stream().sorted(Comparator.comparing(RuleDescr::isRule)).forEach(rule -> {
            Maker maker = new Maker(parsed.file(), rule, parts);
            maker.add(Kind.RULE, rule, "", () -> rules.remove(rule));
            maker.addConditions();
            maker.addConsequence();
        });
        return parts;
    }

    /** The patterns in a condition, however deep. */
    static Stream<PatternDescr> patternsIn(Object condition) {
        if (condition instanceof PatternDescr pattern) {
            return Stream.concat(
                    Stream.ofNullable(pattern.getSource()).flatMap(RulePart::patternsIn), Stream.of(pattern));
        }
        if (condition instanceof AccumulateDescr accumulate) {
            return patternsIn(accumulate.getInput());
        }
        if (condition instanceof CollectDescr collect) {
            return patternsIn(collect.getInputPattern());
        }
        return condition instanceof ConditionalElementDescr group && !(condition instanceof EvalDescr)
                ? group.getDescrs().stream().flatMap(RulePart::patternsIn)
                : Stream.empty();
    }

    boolean inRuleOf(RulePart other) {
        return file.equals(other.file) && ruleStart == other.ruleStart;
    }

    private record Maker(DrlFile file, RuleDescr rule, List<RulePart> parts) {
        void addConditions() {
            List<BaseDescr> conditions = rule.getLhs().getDescrs();
            for (BaseDescr condition : conditions) {
                add(Kind.CONDITION, condition, "", () -> conditions.remove(conditions.size() - 1));
                patternsIn(condition).forEach(this::addConstraints);
            }
        }

        void addConstraints(PatternDescr pattern) {
            List<? extends BaseDescr> constraints = pattern.getConstraint().getDescrs();
            for (BaseDescr constraint : constraints) {
                add(
                        Kind.CONSTRAINT,
                        constraint,
                        pattern.getObjectType(),
                        () -> constraints.remove(constraints.size() - 1));
            }
        }

        void addConsequence() {
            String text = rule.isRule() ? String.valueOf(rule.getConsequence()).strip() : "";
            int start = file.text().lastIndexOf(text, rule.getEndCharacter() - text.length());
            if (!text.isEmpty() && start >= 0) {
                add(Kind.CONSEQUENCE, start, start + text.length(), "", () -> rule.setConsequence(""));
            }
        }

        void add(Kind kind, BaseDescr where, String factType, Runnable removal) {
            boolean known = where.getStartCharacter() >= 0 && where.getEndCharacter() >= where.getStartCharacter();
            BaseDescr place = known ? where : rule;
            // A constraint ends at its last character, and everything else just after it.
            int end = place.getEndCharacter() + (place instanceof ExprConstraintDescr ? 1 : 0);
            add(kind, place.getStartCharacter(), end, factType, removal);
        }

        void add(Kind kind, int start, int end, String factType, Runnable removal) {
            int last = Math.min(end, file.text().length());
            parts.add(new RulePart(kind, file, rule.getStartCharacter(), start, last, factType, removal));
        }
    }
}
