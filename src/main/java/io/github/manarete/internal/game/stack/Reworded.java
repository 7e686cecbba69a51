package io.github.manarete.internal.game.stack;

import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/**
 * A static ability: if the cost with this keyword was paid, the spell has this text in place of its own (612, 702.96a).
 */
@SavedAs("stack.Reworded")
public record Reworded(String keyword, Effect text) implements BehaviorNode, Checked {

    @Override
    public void check(Checker checker) {
        checker.onStack(text);
    }

    @Override
    public String describe(Printer printer) {
        return printer.body("if the " + keyword + " cost was paid, in place of its other instructions", text);
    }

    @Override
    public Zone usualZone() {
        return Zone.STACK;
    }
}
