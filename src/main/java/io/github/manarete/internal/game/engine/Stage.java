package io.github.manarete.internal.game.engine;

import io.github.manarete.internal.model.records.SavedAs;

/** What a batch of events goes through. The rules put these in order. */
@SavedAs("engine.Stage")
public enum Stage {
    /** The groups {@code replace} and {@code results}, until every event is settled. */
    REPLACE,
    /** The groups {@code trigger} and {@code multiply}, for triggers that look back in time. */
    LOOK_BACK,
    /** The group {@code apply}. */
    APPLY,
    /** The group {@code layers}, if anything that characteristics depend on has changed. */
    LAYERS,
    /** The groups {@code trigger} and {@code multiply}, for all other triggers. */
    TRIGGER
}
