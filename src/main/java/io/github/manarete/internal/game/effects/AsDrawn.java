package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/** A static ability that has its owner do something as the card is drawn, without the stack (702.94a). */
@SavedAs("effect.AsDrawn")
public record AsDrawn(Effect effect) implements BehaviorNode {
    @Override
    public String describe(Printer printer) {
        return printer.body("as you draw " + printer.referents().self().a(), effect);
    }

    @Override
    public Zone usualZone() {
        return Zone.HAND;
    }
}
