package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.layers.Layers;
import io.github.manarete.internal.model.state.State;
import org.jspecify.annotations.Nullable;

/**
 * A whole game at one moment. It is immutable, and any session over the same rules can take it up.
 *
 * @param layers what is known of the characteristics in that state, which only saves work; may be null
 */
public record Snapshot(
        State state, Progress progress, @Nullable Question question, Layers.@Nullable Result layers) {}
