package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.LoopWatch;
import io.github.manarete.internal.game.engine.Reversal;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.stack.ResolveTop;
import io.github.manarete.internal.model.records.SavedAs;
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
    public void run(TaskContext game) {
        if (game.player(player).lost()) {
            game.push(new HoldPriority(game.playerAfter(player), passes));
            return;
        }
        Answer answer = game.answerOrWait(
                Question.of(Question.Kind.PRIORITY, player, GameObject.NONE, "priority", List.of(), 0, 0));
        if (answer instanceof Action.Pass) {
            pass(game);
        } else if (answer instanceof Action.Concede concede) {
            IllegalAnswerException.refuse(Concession.refusals(game, concede.player()));
            game.push(new Concession(concede.player()), Priority.of(player));
        } else if (answer instanceof Action action) {
            game.forgetFirings();
            game.push(Priority.of(player));
            game.push(Reversal.guarding(game, Actions.task(game, player, action)));
        }
    }

    /** When all have passed, the top of the stack resolves or the step ends (117.4). */
    private void pass(TaskContext game) {
        if (passes + 1 < game.players().size()) {
            game.push(new HoldPriority(game.playerAfter(player), passes + 1));
        } else if (!game.all(StackObject.class).isEmpty()) {
            Task priority = Priority.of(game.turn().active());
            game.forgetFirings();
            if (LoopWatch.repeats(game, priority)) {
                game.consult(AgendaGroup.TURN, List.of(new Loop()));
            }
            game.push(new ResolveTop(), priority);
        }
    }
}
