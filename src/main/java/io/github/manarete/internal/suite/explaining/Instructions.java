package io.github.manarete.internal.suite.explaining;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.suite.model.StepInstruction;
import io.github.manarete.internal.suite.names.FailureText;
import io.github.manarete.internal.suite.playing.GivenAnswer;
import java.util.Locale;

/** Puts a scenario's steps and answers into a few words. */
final class Instructions {
    /** The most reasons that are given for refusing one action. */
    static final int MOST_REASONS = 6;

    private Instructions() {}

    static String inWords(StepInstruction instruction) {
        if (instruction instanceof StepInstruction.Act act) {
            return act.action().toString();
        } else if (instruction instanceof StepInstruction.Judge judge) {
            return (judge.legal() ? "can " : "cannot ") + judge.action();
        } else if (instruction instanceof StepInstruction.Resolve resolve) {
            return "resolve "
                    + (resolve.count() == null ? "all" : resolve.count().toString());
        } else if (instruction instanceof StepInstruction.Goto to) {
            return "goto " + to.step().word() + (to.turn() == null ? "" : " of turn " + to.turn());
        } else if (instruction instanceof StepInstruction.Move move) {
            return "move "
                    + FailureText.list(
                            move.objects().stream().map(String::valueOf).toList()) + " to "
                    + move.to().word();
        } else if (instruction instanceof StepInstruction.Give give) {
            return "give " + give.object() + " to " + give.to();
        }
        return instruction.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    static String inWords(GivenAnswer decision, Board board) {
        Question question = decision.question();
        String what = question.prompt().isEmpty() ? question.kind().name().toLowerCase(Locale.ROOT) : question.prompt();
        String source = question.source().id() == 0 ? "" : " for " + FailureText.entity(question.source());
        String answer = question.kind() == Question.Kind.STACK_ORDER && decision.answer() instanceof Answer.Picks picks
                ? FailureText.objects(picks.places().stream()
                        .map(place -> ((Option.OfAbility) question.options().get(place)).source())
                        .toList())
                : FailureText.answer(question, decision.answer());
        return board.player(question.player()).name() + " chooses" + source + " (" + what + "): " + answer;
    }
}
