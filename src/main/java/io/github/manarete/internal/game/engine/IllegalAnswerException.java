package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Refusal;
import java.util.List;
import java.util.stream.Collectors;

/** An answer or action that the rules do not allow. The game is as it was before it. */
public final class IllegalAnswerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Refusal> refusals;

    public IllegalAnswerException(List<Refusal> refusals) {
        // Looking ahead throws many of these, and nobody needs their stack traces.
        super(null, null, false, false);
        this.refusals = List.copyOf(refusals);
    }

    public IllegalAnswerException(String rule, String reason) {
        this(List.of(Refusal.of(rule, reason)));
    }

    /** Throws if there is any refusal. */
    public static void refuse(List<Refusal> refusals) {
        if (!refusals.isEmpty()) {
            throw new IllegalAnswerException(refusals);
        }
    }

    public List<Refusal> refusals() {
        return refusals;
    }

    @Override
    public String getMessage() {
        return refusals.stream().map(Refusal::toString).collect(Collectors.joining("; "));
    }
}
