package io.github.manarete.internal.suite.model;

import org.jspecify.annotations.Nullable;

/**
 * An answer that waits in the queue for a question that it fits.
 *
 * @param by the only player whose question it fits, if stated
 * @param source the only card whose question it fits, if stated
 * @param refused whether it asserts that its value is not on offer
 */
public record ScriptedAnswer(
        int line,
        Reply reply,
        @Nullable String by,
        @Nullable Reference source,
        boolean refused) {
    @Override
    public String toString() {
        return "{" + reply + (by == null ? "" : ", by: " + by) + (source == null ? "" : ", for: " + source)
                + (refused ? ", refused: true}" : "}");
    }

    /** Another reply from the same player, for the same source. */
    public ScriptedAnswer saying(Reply other) {
        return new ScriptedAnswer(line, other, by, source, refused);
    }
}
