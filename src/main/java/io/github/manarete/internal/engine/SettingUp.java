package io.github.manarete.internal.engine;

import io.github.manarete.fact.Fact;

/** The game is being set up, so nothing triggers. */
public record SettingUp() implements Fact {
    @Override
    public int id() {
        return ONLY;
    }
}
