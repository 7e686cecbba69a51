package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/** What may cause an ability to trigger an additional time. */
public final class MultiplyingNodes {
    /** What a permanent does that may cause abilities to trigger. */
    @SavedAs("effect.Multiplying.Move")
    public enum Movement {
        ENTERING,
        LEAVING,
        DYING
    }

    @SavedAs("effect.Multiplying.Moves")
    public record Moves(Movement move, Selector permanents) implements ConditionNode, Checked {
        @Override
        public boolean holds(Scope scope) {
            Event event = scope.context().causes().get(0);
            boolean moves =
                    switch (move) {
                        case ENTERING -> event.enters();
                        case LEAVING -> event.leaves();
                        case DYING -> event.dies();
                    };
            return moves && permanents.includes(event.permanent(), scope);
        }

        @Override
        public void check(Checker checker) {
            checker.event("the cause");
            checker.components();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of(
                    "the cause is",
                    printer.a(permanents) + " " + English.word(move)
                            + English.when(move != Movement.DYING, " the battlefield"));
        }
    }

    @SavedAs("effect.Multiplying.CausedBy")
    public record CausedBy(EventPattern events) implements ConditionNode, Checked {
        @Override
        public boolean holds(Scope scope) {
            return PastNodes.fits(events, scope.context().causes().get(0), scope);
        }

        @Override
        public void check(Checker checker) {
            checker.event("the cause");
            checker.components();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("the cause is", "that " + printer.event(events).happens());
        }
    }

    private MultiplyingNodes() {}
}
