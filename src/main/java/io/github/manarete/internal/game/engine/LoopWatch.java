package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The spells and abilities that have resolved in this step since a player last chose anything but to pass. A position
 * that comes round again in such a streak will do so for ever (104.4b). It is found by Brent's method: each position is
 * compared with one that was noted at the last power of two.
 *
 * @param outline a few numbers of the noted position, which are quick to compare
 * @param drift the noted position with its numbers apart; null once that has been tried
 */
@SavedAs("engine.Streak")
public record LoopWatch(
        int length,
        List<Integer> outline,
        String digest,
        @Nullable Drift drift) implements Fact {
    /** Players have this long to break a loop, and effects that count to run out. */
    private static final int FIRST_NOTED = 128;

    static final LoopWatch NONE = new LoopWatch(0, List.of(), "", null);

    @Override
    public int id() {
        return ONLY;
    }

    public static void end(BoardEditor game) {
        game.remove(NONE);
    }

    /**
     * Counts one more resolution, and says whether the game has been in this position before in the streak, or in one
     * that differs only by a {@link Drift} that will never end it.
     *
     * @param priority gives the active player priority
     */
    public static boolean repeats(TaskContext game, Task priority) {
        LoopWatch streak = Objects.requireNonNullElse(game.find(LoopWatch.class, ONLY), NONE);
        int length = streak.length + 1;
        if (length >= FIRST_NOTED && Integer.bitCount(length) == 1) {
            game.put(new LoopWatch(length, outline(game), Digest.of(game), Drift.of(game)));
            return streak.isAt(game);
        }
        Drift noted = streak.drift;
        int period = length - Integer.highestOneBit(length);
        // The stack comes first in an outline. A longer period would set off this watch in imagination too.
        if (noted != null
                && period < FIRST_NOTED
                && streak.outline.get(0) == game.all(StackObject.class).size()) {
            Drift now = Drift.of(game);
            if (now.rest().equals(noted.rest())) {
                game.put(new LoopWatch(length, streak.outline, streak.digest, null));
                return streak.isAt(game) || noted.goesOnForEver(game, now, priority, period);
            }
        }
        game.put(new LoopWatch(length, streak.outline, streak.digest, noted));
        return streak.isAt(game);
    }

    private boolean isAt(Board board) {
        return length >= FIRST_NOTED && outline.equals(outline(board)) && digest.equals(Digest.of(board));
    }

    private static List<Integer> outline(Board board) {
        return List.of(
                board.all(StackObject.class).size(),
                board.all(GameObject.class).size(),
                board.all(LastingEffect.class).size(),
                board.all(Player.class).hashCode());
    }
}
