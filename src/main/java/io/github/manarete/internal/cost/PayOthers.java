package io.github.manarete.internal.cost;

import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.event.Tap;
import io.github.manarete.fact.event.Untap;
import io.github.manarete.internal.engine.IllegalAnswerException;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import java.util.List;

/** Pays the parts of a cost that are not mana. Each must be possible in full when its turn comes (118.3). */
record PayOthers(Cost cost) implements Instruction {
    private record InFull(Effect part) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (Instruction.timesPossible(part, resolution.scope()) == 0) {
                throw new IllegalAnswerException(
                        List.of(new Refusal(List.of("118.3", "601.2h"), "a part of the cost cannot be paid")));
            }
            resolution.then(part);
        }
    }

    @Override
    public void perform(Resolution resolution) {
        if (cost.tap() || cost.untap()) {
            GameObject source = resolution.source();
            if (!resolution.driver().exists(source)
                    || resolution.driver().status(source.id()).tapped() == cost.tap()) {
                throw new IllegalAnswerException(
                        cost.tap() ? "107.5" : "107.6", source.name() + " was used up to pay for itself");
            }
            resolution.happen(cost.tap() ? new Tap(source) : new Untap(source));
        }
        cost.others().forEach(part -> resolution.then(new InFull(part)));
    }
}
