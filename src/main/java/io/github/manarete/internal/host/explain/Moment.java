package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.ManaType;
import io.github.manarete.internal.game.engine.BoardEditor;
import io.github.manarete.internal.model.state.History;
import io.github.manarete.internal.model.state.State;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game as it was at some time. Keeping one costs nothing, since states are immutable; the words come on demand. */
public final class Moment implements Board {
    private final State state;

    Moment(State state) {
        this.state = state;
    }

    /** The present moment of a game that is being played. */
    public static Moment of(Board live) {
        return new Moment(((BoardEditor) live).state());
    }

    public BoardView view() {
        return new Viewer(this).view();
    }

    /** Every fact. */
    Stream<Fact> facts() {
        return state.tables().stream().flatMap(table -> table.stream().map(Fact.class::cast));
    }

    @Override
    public <T extends Fact> List<T> all(Class<T> type) {
        return state.all(type);
    }

    @Override
    public <T extends Fact> @Nullable T find(Class<T> type, int id) {
        return state.find(type, id);
    }

    @Override
    public List<ManaType> couldProduce(int permanent) {
        throw new UnsupportedOperationException("only a game in play can consult the rules");
    }

    @Override
    public Iterable<Event> thisTurn() {
        return Objects.requireNonNullElse(find(History.class, Fact.ONLY), History.EMPTY)
                .events();
    }
}
