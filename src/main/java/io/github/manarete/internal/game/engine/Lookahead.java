package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.model.state.Chain;
import io.github.manarete.internal.model.state.State;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Plays a task out along every path of answers, changing nothing. Paths that meet in the same state are merged. */
final class Lookahead {
    private final GameControls game;
    private final Predicate<List<Progress.Planned>> atEnd;
    private final Set<Place> visited = new HashSet<>();

    private record Place(State state, Chain<Task> tasks, List<Answer> answers) {}

    private Lookahead(GameControls game, Predicate<List<Progress.Planned>> atEnd) {
        this.game = game;
        this.atEnd = atEnd;
    }

    /** Follows the paths from where the game is, as {@link Imagination#explore} says. */
    static boolean explore(GameControls game, Predicate<List<Progress.Planned>> atEnd) {
        return new Lookahead(game, atEnd).tryPath(game::run, Chain.empty());
    }

    private boolean tryPath(Runnable step, Chain<Progress.Planned> path) {
        try {
            step.run();
        } catch (IllegalAnswerException e) {
            return false;
        }
        Snapshot here = game.snapshot();
        Question question = here.question();
        if (question == null) {
            List<Progress.Planned> choices = path.toList();
            Collections.reverse(choices);
            return atEnd.test(choices);
        }
        if (!visited.add(
                new Place(here.state(), here.progress().tasks(), here.progress().answers()))) {
            return false;
        }
        // A type of mana or a word, such as a color, means the same when the task is done for real.
        boolean binding = question.kind() == Question.Kind.MANA
                || (question.kind() == Question.Kind.CHOOSE
                        && question.options().stream().allMatch(Option.Word.class::isInstance));
        for (Answer answer : Answers.all(question)) {
            // Each path is imagined apart, so that the rules which fire on all of them are not taken for a loop.
            if (!repeats(here, answer)
                    && game.imagine(() -> tryPath(
                            () -> game.answer(answer),
                            path.push(new Progress.Planned(question.kind(), answer, binding))))) {
                return true;
            }
        }
        return false;
    }

    /** Many like effects that replace mana would otherwise be tried in every combination. */
    private boolean repeats(Snapshot here, Answer answer) {
        return here.progress().tasks().head() instanceof Replacing replacing
                && replacing.proposal().event() instanceof AddMana
                && here.progress().answers().isEmpty()
                && replacing.choosesAmongEffects()
                && replacing.repeats(((Answer.Picks) answer).places().get(0), game);
    }
}
