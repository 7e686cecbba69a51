package io.github.manarete;

import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import java.util.List;

/** The rules do not allow an answer. Nothing has changed, and the same question is still pending. */
public final class RefusedAnswerException extends ManareteException {
    private static final long serialVersionUID = 1;

    private final transient List<Refusal> refusals;

    RefusedAnswerException(IllegalAnswerException refused) {
        super(refused.getMessage(), null);
        this.refusals = refused.refusals();
    }

    /** Each reason with its rule numbers; there is at least one. */
    public List<Refusal> refusals() {
        return refusals;
    }
}
