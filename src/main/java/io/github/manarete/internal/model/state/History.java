package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * What has happened this turn, latest first.
 *
 * @param latest how many of the events at the front happened together
 */
@SavedAs("state.History")
public record History(Chain<Event> events, int latest) implements Fact {
    public static final History EMPTY = new History(Chain.empty(), 0);

    /** A board that records what is read of it. */
    public interface ByKind {
        /** The same as {@link Board#thisTurn}, for a reader that passes over the events of other kinds. */
        Iterable<Event> thisTurn(String kind);
    }

    /** This turn's events, for a reader that passes over those of any other {@link Event#kind}. */
    public static Iterable<Event> seeking(String kind, Board board) {
        return BoardProxy.behind(board) instanceof ByKind known ? known.thisTurn(kind) : board.thisTurn();
    }

    @Override
    public int id() {
        return ONLY;
    }

    public History plus(List<? extends Event> later) {
        Chain<Event> all = events;
        for (Event event : later) {
            all = all.push(event);
        }
        return new History(all, later.size());
    }
}
