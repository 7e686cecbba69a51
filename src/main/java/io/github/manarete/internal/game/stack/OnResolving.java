package io.github.manarete.internal.game.stack;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/**
 * A static ability of a permanent spell: if the cost with this keyword was paid, something happens as it resolves.
 *
 * @param then its source is the permanent that the spell has become
 */
@SavedAs("stack.OnResolving")
public record OnResolving(String keyword, Effect then) implements BehaviorNode, Instruction, Checked {
    @Override
    public void perform(Resolution resolution) {
        GameObject permanent =
                resolution.game().successor(resolution.context().source().id());
        if (permanent != null
                && permanent.permanent()
                && resolution.game().memory(permanent.id()).casting().paid().contains(keyword)) {
            resolution.run(Context.of(permanent, resolution.you(), new AbilityId(permanent.id(), keyword, 0)), then);
        }
    }

    @Override
    public void check(Checker checker) {
        checker.afresh(then);
    }

    @Override
    public String describe(Printer printer) {
        return printer.referents()
                .about(
                        "that permanent",
                        () -> printer.branch(
                                "as it resolves and becomes a permanent, if the " + keyword + " cost was paid", then));
    }

    @Override
    public Zone usualZone() {
        return Zone.STACK;
    }
}
