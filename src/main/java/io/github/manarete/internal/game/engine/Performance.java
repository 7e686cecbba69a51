package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.model.records.SavedAs;

/** What a rule of the game has a player do, without the stack. */
@SavedAs("engine.Performance")
public record Performance(Context context, Effect effect) implements Instruction {
    public Task task() {
        return Resolving.of(context, effect);
    }

    @Override
    public void perform(Resolution resolution) {
        resolution.game().later(task());
    }
}
