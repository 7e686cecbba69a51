package io.github.manarete.internal.game.engine;

import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What a rule finds that sets one of the game's numbers, such as the size of an opening hand. */
public record SetValue(int value) {
    /**
     * The number that the rules set; empty if none does.
     *
     * @throws RuleFailure if two of them disagree
     */
    public static OptionalInt of(Findings findings, Object subject, String what) {
        List<Finding<SetValue>> found = findings.of(subject, SetValue.class);
        for (Finding<SetValue> other : found) {
            if (!other.value().equals(found.get(0).value())) {
                throw disagreement(what, found.get(0), other);
            }
        }
        return found.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(found.get(0).value().value);
    }

    private static RuleFailure disagreement(String what, Finding<SetValue> one, Finding<SetValue> other) {
        String advice = Stream.of(one.rule(), other.rule())
                .filter(RuleInfo::builtIn)
                .findFirst()
                .map(rule -> "Add @replaces(\"" + rule.name() + "\") to your rule.")
                .orElse("Keep one of the two.");
        return new RuleFailure(
                "two rules set " + what + ": " + said(one) + ", and " + said(other) + "\n" + advice, null);
    }

    private static String said(Finding<SetValue> finding) {
        RuleInfo rule = finding.rule();
        return "\"" + rule.name() + "\" (" + rule.file() + ":" + rule.line() + ") to " + finding.value().value;
    }
}
