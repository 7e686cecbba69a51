package io.github.manarete.internal.drools.consult;

import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.drools.rulebase.Thrown;
import io.github.manarete.internal.files.InputException;
import org.jspecify.annotations.Nullable;

/** A rule threw an exception, or the game would not come to rest. The message names the rules. */
public final class RuleFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable RuleInfo rule;

    public RuleFailure(String message, @Nullable Throwable cause) {
        super(message, cause);
        this.rule = null;
    }

    RuleFailure(RuleInfo rule, Throwable cause) {
        super("the rule " + RuleSession.describe(rule) + " failed" + detail(rule, new Thrown(cause)), cause);
        this.rule = rule;
    }

    /** A failure that names its place, if the exception came out of a user's DRL; otherwise the exception. */
    public static RuntimeException explaining(RuntimeException thrown, RuleBase rules) {
        return thrown instanceof RuleFailure || thrown instanceof InputException
                ? thrown
                : rules.usersFailure(thrown)
                        .<RuntimeException>map(message -> new RuleFailure(message, thrown))
                        .orElse(thrown);
    }

    private static String detail(RuleInfo rule, Thrown thrown) {
        int line = thrown.lineIn(rule.source(), rule.line()).orElse(rule.line());
        return (line == rule.line() ? "" : " at " + rule.file() + ":" + line) + ": " + thrown.reason();
    }

    /** The same failure as a fault in the file of the rule that threw, which is one of these. */
    public InputException asInputException(RuleBase rules) {
        Throwable cause = getCause();
        if (rule == null || cause == null) {
            return new InputException("", String.valueOf(getMessage()), "");
        }
        Thrown thrown = new Thrown(cause);
        // Outside the rule, it was in one of the file's functions.
        int line = thrown.lineIn(rule.source(), rule.line())
                .orElse(thrown.lineIn(rules.usersTextOf(rule).orElse(""), 1).orElse(rule.line()));
        String[] said = thrown.reason().split("\n", 2);
        String hint = said.length > 1 ? said[1] : "Correct the rule \"" + rule.name() + "\".";
        return new InputException(rule.file(), line, 0, said[0], hint, this);
    }
}
