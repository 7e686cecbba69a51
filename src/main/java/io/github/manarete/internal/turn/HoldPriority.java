package io.github.manarete.internal.turn;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.IllegalAnswerException;
import io.github.manarete.internal.engine.Reversal;
import io.github.manarete.internal.engine.Streak;
import io.github.manarete.internal.engine.Task;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.stack.ResolveTop;
import java.util.List;

/**
 * A player has priority (117.3).
 *
 * @param passes how many players have passed in succession
 */
@SavedAs("turn.HoldPriority")
public record HoldPriority(int player, int passes) implements Task {
    /**
     * The game has come back to a position with no player having chosen anything. It is put to the {@code turn} group.
     */
    public record Loop() {}

    @Override
    public void run(Driver driver) {
        if (driver.player(player).lost()) {
            driver.push(new HoldPriority(driver.playerAfter(player), passes));
            return;
        }
        Answer answer = driver.answerOrWait(
                Question.of(Question.Kind.PRIORITY, player, GameObject.NONE, "priority", List.of(), 0, 0));
        if (answer instanceof Action.Pass) {
            pass(driver);
        } else if (answer instanceof Action.Concede concede) {
            IllegalAnswerException.refuse(Concession.refusals(driver, concede.player()));
            driver.push(new Concession(concede.player()), Priority.of(player));
        } else if (answer instanceof Action action) {
            driver.rules().limit().countFrom(0);
            driver.push(Priority.of(player));
            driver.push(Reversal.guarding(driver, Actions.task(driver, player, action)));
        }
    }

    /** When all have passed, the top of the stack resolves or the step ends (117.4). */
    private void pass(Driver driver) {
        if (passes + 1 < driver.players().size()) {
            driver.push(new HoldPriority(driver.playerAfter(player), passes + 1));
        } else if (!driver.all(StackObject.class).isEmpty()) {
            if (Streak.repeats(driver)) {
                driver.consult(AgendaGroup.TURN, List.of(new Loop()));
            }
            driver.push(new ResolveTop(), Priority.of(driver.turn().active()));
        }
    }
}
