package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.internal.game.engine.AlongWithEntering;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/** Pays life, which takes at least that much (119.4). */
@SavedAs("cost.PayLife")
public record PayLife(Amount amount) implements Instruction, EffectNode {
    @Override
    public int timesPossible(Scope scope) {
        int life = amount.value(scope);
        return life <= 0
                ? Integer.MAX_VALUE
                : Math.max(0, AlongWithEntering.lifeLeft(scope.board(), scope.you())) / life;
    }

    @Override
    public void perform(Resolution resolution) {
        resolution.happen(new LoseLife(resolution.you(), resolution.amount(amount)));
    }

    @Override
    public String describe(Printer printer) {
        return "you pay " + printer.much(amount, "life");
    }
}
