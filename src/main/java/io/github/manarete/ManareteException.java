package io.github.manarete;

import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the engine throws. The message is complete and fit to show, and whatever game was concerned is unchanged. */
public abstract sealed class ManareteException extends RuntimeException
        permits BadInputException, GameFailureException, RefusedAnswerException {
    private static final long serialVersionUID = 1;

    ManareteException(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Does some work, and throws these in place of the engine's own exceptions. */
    static <T> T translating(Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalAnswerException e) {
            throw new RefusedAnswerException(e);
        } catch (InputException e) {
            throw new BadInputException(e);
        } catch (RuleFailure e) {
            throw new GameFailureException(e.getMessage(), e.getCause());
        }
    }
}
