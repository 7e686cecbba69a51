package io.github.manarete;

import io.github.manarete.internal.game.engine.Snapshot;

/**
 * A game at one question, which {@link Game#restore} and {@link Engine#resume} go back to. Taking one costs next to
 * nothing. Immutable and safe to share between threads; it is valid only for the engine that it came from.
 */
public final class Checkpoint {
    private final Engine engine;
    private final Snapshot snapshot;

    Checkpoint(Engine engine, Snapshot snapshot) {
        this.engine = engine;
        this.snapshot = snapshot;
    }

    Snapshot snapshotFor(Engine user) {
        if (!user.equals(engine)) {
            throw new IllegalArgumentException(
                    "this checkpoint is from another engine; save the game and load it instead");
        }
        return snapshot;
    }
}
