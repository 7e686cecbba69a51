package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Supertype;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Designate;
import java.util.stream.Stream;

/** Keeps the order in which permanents came to have the supertype world (704.5k). */
public final class WorldRule {
    /** The designation that holds a permanent's place in that order. Those that share a place are tied. */
    private static final String SINCE = "world since";

    private WorldRule() {}

    /** Gives a permanent that has become a world the place after all that have one. */
    public static Designate become(Board board, GameObject world) {
        return new Designate(world, SINCE, latest(board) + 1);
    }

    /** Places an entering permanent, after any that has become a world since the last check. */
    public static Event[] enter(Board board, GameObject world) {
        Stream<Designate> earlier = board.in(Zone.BATTLEFIELD).stream()
                .filter(other -> other.is(Supertype.WORLD)
                        && Designations.of(board, other.id()).value(SINCE) == 0)
                .map(other -> become(board, other));
        return Stream.concat(earlier, Stream.of(new Designate(world, SINCE, latest(board) + 2)))
                .toArray(Event[]::new);
    }

    private static int latest(Board board) {
        return board.all(Designations.class).stream()
                .mapToInt(each -> each.value(SINCE))
                .max()
                .orElse(0);
    }
}
