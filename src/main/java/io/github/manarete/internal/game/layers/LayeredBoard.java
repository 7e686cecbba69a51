package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.internal.model.state.Glossary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game with its objects worked out, before the driver has taken them over. */
record LayeredBoard(Board game, LayerUpdate.Outcome objects) implements Board, BaseSize.Known, Glossary.Known {
    @Override
    public Glossary glossary() {
        return Glossary.of(game);
    }

    @Override
    public <T extends Fact> List<T> all(Class<T> type) {
        return type == GameObject.class ? objects.state().all(type) : game.all(type);
    }

    @Override
    public <T extends Fact> @Nullable T find(Class<T> type, int id) {
        return type == GameObject.class ? objects.state().find(type, id) : game.find(type, id);
    }

    @Override
    public @Nullable GameObject unmodified(int id) {
        return objects.unmodified().find(id);
    }

    @Override
    public List<ManaType> couldProduce(int permanent) {
        return game.couldProduce(permanent);
    }

    @Override
    public Iterable<Event> thisTurn() {
        return game.thisTurn();
    }
}
