package io.github.manarete.internal.choices;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.engine.Answers;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.IllegalAnswerException;
import io.github.manarete.internal.engine.Snapshot;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Finds out whether an answer has begun or continued an action that cannot be finished (733.1). */
public final class DeadEnds {
    private DeadEnds() {}

    /**
     * What would stop the action on the first way on; empty if some way finishes it.
     *
     * @param driver the game after the answer, which does not change
     * @param before the game before it
     */
    public static List<Refusal> why(Driver driver, Snapshot before, Answer answer) {
        if (answer instanceof Action.Concede || !midAction(driver)) {
            return List.of();
        }
        boolean completes = driver.imagine(() -> {
            driver.restore(before);
            return new Choices(driver).playsOut(answer);
        });
        return completes ? List.of() : driver.imagine(() -> firstRefusal(driver));
    }

    private static List<Refusal> firstRefusal(Driver driver) {
        try {
            while (midAction(driver)) {
                Iterator<Answer> answers =
                        Answers.all(Objects.requireNonNull(driver.question())).iterator();
                driver.answer(answers.hasNext() ? answers.next() : Answer.pick());
            }
            return List.of();
        } catch (IllegalAnswerException e) {
            return e.refusals();
        }
    }

    private static boolean midAction(Driver driver) {
        Question question = driver.question();
        return question != null
                && (question.announcing()
                        || question.kind() == Question.Kind.FACE
                        || question.kind() == Question.Kind.PAY);
    }
}
