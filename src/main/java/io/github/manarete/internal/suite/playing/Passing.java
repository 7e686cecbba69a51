package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Question.Kind;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.WaitingTriggers;
import io.github.manarete.internal.suite.answers.Alternatives;
import io.github.manarete.internal.suite.model.StepInstruction;
import io.github.manarete.internal.suite.playing.GivenAnswer.Origin;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves the game on by having everybody pass. */
final class Passing {
    private final ScenarioGame table;
    private final Respondent respondent;

    Passing(ScenarioGame table, Respondent respondent) {
        this.table = table;
        this.respondent = respondent;
    }

    /** Goes on from a step in which nobody gets priority to the next in which somebody does. */
    void toPriority() {
        while (table.asks(Kind.CONTINUE)) {
            passAndSettle();
        }
    }

    /** Has the players pass who come before this one, or with no name before the active player. */
    void toPriorityOf(@Nullable String name) {
        toPriority();
        Board board = table.board();
        int actor = name == null ? board.turn().active() : table.referents().player(name);
        if (!table.over() && board.player(actor).lost()) {
            throw new IllegalAnswerException("800.4", board.player(actor).name() + " has left the game");
        }
        while (table.question().player() != actor) {
            passAndSettle();
        }
    }

    void resolve(StepInstruction.Resolve resolve) {
        Integer count = resolve.count();
        if (table.asks(Kind.CONTINUE) && !Objects.equals(count, 0) && somethingWaits()) {
            toPriority();
        }
        while (!table.over() && (count == null || table.journal().resolved() < count)) {
            if (table.board().all(StackObject.class).isEmpty()) {
                if (count == null) {
                    return;
                }
                throw new ScenarioFailure(
                        table.line(),
                        "resolve: " + count,
                        count + " to resolve",
                        "the stack is empty after " + table.journal().resolved());
            }
            passAndSettle();
        }
    }

    /**
     * Whether triggers are yet to go on the stack, in a step where nobody has had priority (502.4, 514.3a). In cleanup
     * they may come of state-based actions that are still to be done, so the game is tried a little further.
     */
    private boolean somethingWaits() {
        Turn now = table.board().turn();
        if (now.step() != Step.CLEANUP) {
            return !WaitingTriggers.of(table.board()).isEmpty();
        }
        return table.rehearsed(() -> {
            ScenarioGame.Mark start = table.mark();
            pass();
            Turn then = table.board().turn();
            table.rewind(start);
            return then.number() == now.number() && then.step() == Step.CLEANUP;
        });
    }

    void goTo(StepInstruction.Goto destination) {
        Integer number = destination.turn();
        Step step = destination.step();
        Turn now = table.board().turn();
        if (!table.over() && number != null && isPast(now, number, step)) {
            throw new ScenarioFailure(
                    table.line(),
                    "where to go",
                    "a step still to come",
                    "the game is already in " + now.step().word() + " of turn " + now.number());
        }
        while (!table.over() && !(now.step() == step && (number == null || now.number() == number))) {
            Turn before = now;
            passAndSettle();
            now = table.board().turn();
            if (skipped(before, now, number, step)) {
                return;
            }
        }
    }

    private static boolean isPast(Turn now, int number, Step step) {
        return number < now.number()
                || (number == now.number()
                        && now.step() != step
                        && !now.remaining().contains(step)
                        && step.compareTo(now.step()) < 0);
    }

    /** Whether the step lay between two moments at which the game came to rest. */
    private static boolean skipped(Turn before, Turn now, @Nullable Integer number, Step step) {
        boolean after = step.compareTo(before.step()) > 0;
        boolean until = step.compareTo(now.step()) < 0;
        if (before.number() == now.number()) {
            return after && until && (number == null || number == now.number());
        }
        return number == null ? after || until : number < now.number() || (number == now.number() && until);
    }

    /** Passes until the game asks for this turn's next declaration of attackers or of blockers. */
    void toDeclaration(Kind kind) {
        int turn = table.board().turn().number();
        while (table.question().kind() != kind) {
            Turn now = table.board().turn();
            if (now.number() != turn || now.step() == Step.CLEANUP) {
                throw kind == Kind.ATTACKERS
                        ? new IllegalAnswerException("508.1", "this turn has no further declare attackers step")
                        : new IllegalAnswerException("509.1", "this turn has no further declare blockers step");
            }
            if (table.atRest()) {
                pass();
            } else {
                respondent.respond();
            }
        }
    }

    private void passAndSettle() {
        pass();
        respondent.settle();
    }

    private void pass() {
        table.answer(table.asks(Kind.CONTINUE) ? Alternatives.usual(table.question()) : Action.PASS, Origin.STEP);
    }
}
