package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Chain;
import java.util.List;

/**
 * What the game has still to do.
 *
 * @param answers those given so far to the first task
 * @param plan the choices that a payment has planned for the mana ability that is resolving
 * @param nextId the next id or timestamp
 */
@SavedAs("engine.Progress")
public record Progress(Chain<Task> tasks, List<Answer> answers, Chain<Planned> plan, int nextId) {
    /**
     * A planned choice.
     *
     * @param binding whether it stands; otherwise a scenario is still asked, with this as the suggestion
     */
    @SavedAs("engine.Progress.Planned")
    public record Planned(Question.Kind kind, Answer answer, boolean binding) {}

    public Progress {
        answers = List.copyOf(answers);
    }
}
