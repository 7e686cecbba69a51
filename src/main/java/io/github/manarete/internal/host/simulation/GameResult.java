package io.github.manarete.internal.host.simulation;

import io.github.manarete.internal.drools.consult.RuleFailure;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one game went.
 *
 * @param game its number, from 1
 * @param winner the winner's seat, from 1; 0 if there is none
 * @param digest of the final state
 * @param first the seat that took the first turn; 0 if none did
 * @param drawn for each seat, the names of the cards in its kept hand and of those that it drew; empty if the game did
 *     not start
 * @param failure what went wrong in the engine, or null
 */
public record GameResult(
        long game,
        Ending ending,
        int winner,
        int turns,
        int decisions,
        String digest,
        int first,
        List<Set<String>> drawn,
        @Nullable RuntimeException failure) {
    /** Why a game stopped. */
    public enum Ending {
        WIN,
        DRAW,
        /** It reached the limit of turns or decisions. */
        UNFINISHED,
        ERROR;

        /** The ending as results spell it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The failure in words; empty if there was none. */
    public String error() {
        if (failure == null) {
            return "";
        }
        boolean worded = failure instanceof RuleFailure || failure instanceof IllegalStateException;
        return worded && failure.getMessage() != null ? failure.getMessage() : failure.toString();
    }
}
