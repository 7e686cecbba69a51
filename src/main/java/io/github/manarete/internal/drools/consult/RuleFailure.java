package io.github.manarete.internal.drools.consult;

import io.github.manarete.internal.drools.rulebase.RuleInfo;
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
        super("the rule " + RuleSession.describe(rule) + " failed: " + reason(cause), cause);
        this.rule = rule;
    }

    /** The same failure as a fault in the file of the rule that threw. */
    public InputException asInputException() {
        Throwable cause = getCause();
        return rule == null || cause == null
                ? new InputException("", String.valueOf(getMessage()), "")
                : new InputException(
                        rule.file(), rule.line(), 0, reason(cause), "Correct the rule \"" + rule.name() + "\".", this);
    }

    private static String reason(Throwable cause) {
        boolean worded = cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
        return worded && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }
}
