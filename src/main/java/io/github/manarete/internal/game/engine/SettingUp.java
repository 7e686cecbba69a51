package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Fact;
import io.github.manarete.internal.model.records.SavedAs;

/** The game is being set up, so nothing triggers. */
@SavedAs("engine.SettingUp")
public record SettingUp() implements Fact {
    @Override
    public int id() {
        return ONLY;
    }
}
