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

/**
 * The spells and abilities that have resolved in this step since a player last chose anything but to pass. A position
 * that comes round again in such a streak will do so for ever (104.4b). It is found by Brent's method: each position is
 * compared with one that was noted at the last power of two.
 *
 * @param outline a few numbers of the noted position, which are quick to compare
 */
@SavedAs("engine.Streak")
public record LoopWatch(int length, List<Integer> outline, String digest) implements Fact {
    /** Players have this long to break a loop, and effects that count to run out. */
    private static final int FIRST_NOTED = 128;

    static final LoopWatch NONE = new LoopWatch(0, List.of(), "");

    @Override
    public int id() {
        return ONLY;
    }

    public static void end(BoardEditor game) {
        game.remove(NONE);
    }

    /** Counts one more resolution, and says whether the game has been in this position before in the streak. */
    public static boolean repeats(BoardEditor game) {
        LoopWatch streak = Objects.requireNonNullElse(game.find(LoopWatch.class, ONLY), NONE);
        int length = streak.length + 1;
        boolean noting = length >= FIRST_NOTED && Integer.bitCount(length) == 1;
        game.put(
                noting
                        ? new LoopWatch(length, outline(game), Digest.of(game))
                        : new LoopWatch(length, streak.outline, streak.digest));
        return length > FIRST_NOTED && streak.outline.equals(outline(game)) && streak.digest.equals(Digest.of(game));
    }

    private static List<Integer> outline(Board board) {
        return List.of(
                board.all(StackObject.class).size(),
                board.all(GameObject.class).size(),
                board.all(LastingEffect.class).size(),
                board.all(Player.class).hashCode());
    }
}
