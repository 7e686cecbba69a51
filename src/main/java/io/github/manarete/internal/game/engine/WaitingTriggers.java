package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.StackObject;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Chain;
import java.util.function.Predicate;

/** The abilities that have triggered and are not yet on the stack (603.3), latest first. */
@SavedAs("engine.WaitingTriggers")
public record WaitingTriggers(Chain<Waiting> triggers) implements Fact {
    /** One instance of a triggered ability. */
    @SavedAs("engine.WaitingTriggers.Waiting")
    public record Waiting(Context context, String keyword, String text, Effect effect, Condition condition) {}

    @Override
    public int id() {
        return ONLY;
    }

    public static Chain<Waiting> of(Board board) {
        WaitingTriggers waiting = board.find(WaitingTriggers.class, ONLY);
        return waiting == null ? Chain.empty() : waiting.triggers();
    }

    public static void add(BoardEditor game, Waiting trigger) {
        game.put(new WaitingTriggers(of(game).push(trigger)));
    }

    /** Whether an ability whose context passes the test has triggered and not yet left the stack. */
    public static boolean pending(Board board, Predicate<Context> test) {
        return of(board).toList().stream().anyMatch(waiting -> test.test(waiting.context()))
                || board.all(StackObject.class).stream()
                        .anyMatch(object -> object.kind() == StackObject.Kind.TRIGGERED && test.test(object.context()));
    }
}
