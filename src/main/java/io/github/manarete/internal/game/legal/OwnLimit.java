package io.github.manarete.internal.game.legal;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.CastAttempt;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/**
 * A static ability: "cast this spell only if" (601.3).
 *
 * @param condition judged with the player who would cast it as "you"
 */
@SavedAs("legal.OwnLimit")
public record OwnLimit(Condition condition) implements BehaviorNode, Checked {
    public static boolean forbids(CastAttempt attempt, Ability ability, Board board) {
        return !attempt.proposed()
                && !((OwnLimit) ability.behavior())
                        .condition.holds(Plays.scope(board, attempt.player(), attempt.card(), ability));
    }

    @Override
    public void check(Checker checker) {
        checker.componentsCausedBy(Cast.class.getSimpleName());
    }

    @Override
    public String describe(Printer printer) {
        return printer.referents().self().a() + " can be cast only if "
                + printer.claim(condition).yes();
    }

    @Override
    public Zone usualZone() {
        return Zone.STACK;
    }
}
