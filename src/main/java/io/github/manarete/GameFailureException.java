package io.github.manarete;

import org.jspecify.annotations.Nullable;

/**
 * A rule or a listener threw an exception, which is the cause, or the game went past one of the engine's limits. The
 * message names the rule or listener. The game is as it was at its last decision, and may be played on.
 */
public final class GameFailureException extends ManareteException {
    private static final long serialVersionUID = 1;

    GameFailureException(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
