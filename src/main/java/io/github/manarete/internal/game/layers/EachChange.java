package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.state.State;

/** Is told of each fact that has come or gone, and of both the old and the new of each that has changed. */
@FunctionalInterface
interface EachChange extends State.Changes {
    @Override
    void added(Fact fact);

    @Override
    default void replaced(Fact old, Fact fact) {
        added(old);
        added(fact);
    }

    @Override
    default void removed(Fact fact) {
        added(fact);
    }
}
