package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.attempt.StepBeginning;
import io.github.manarete.fact.attempt.StepEnding;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.BeginTurn;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.LoopWatch;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Scheduler;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.engine.WaitingTriggers;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Goes from step to step (500). The rules of the {@code turn} group say what happens in each. */
public final class Steps {
    /** What a rule may find about a step in which the active player does not simply get priority. */
    public enum PriorityInStep {
        NONE,
        ONLY_IF_SOMETHING_HAPPENS
    }

    /** Proposes the next step, and stays underneath for the one after. */
    @SavedAs("turn.Steps.Next")
    public record Next() implements Task {
        @Override
        public void run(TaskContext game) {
            Turn turn = game.turn();
            if (turn.remaining().isEmpty()) {
                game.push(Batch.of(new BeginTurn(Turns.nextPlayer(game))), this);
            } else {
                game.put(turn.withRemaining(
                        turn.remaining().subList(1, turn.remaining().size())));
                game.push(Batch.of(new BeginStep(turn.active(), turn.remaining().get(0))), this);
            }
        }
    }

    @SavedAs("turn.Steps.TurnBasedActions")
    record TurnBasedActions() implements Task {
        @Override
        public void run(TaskContext game) {
            game.forgetFirings();
            Turn turn = game.turn();
            StepBeginning beginning = new StepBeginning(turn.step(), turn.active());
            Findings findings = game.consult(AgendaGroup.TURN, List.of(beginning));
            if (findings.has(beginning, PriorityInStep.NONE)) {
                game.push(new Pause(), new End());
            } else if (findings.has(beginning, PriorityInStep.ONLY_IF_SOMETHING_HAPPENS)) {
                game.push(new Pause(), new PriorityIfNeeded(), new End());
            } else {
                game.push(Priority.of(turn.active()), new End());
            }
            perform(
                    game,
                    findings.of(beginning, Effect.class).stream()
                            .sorted(Comparator.comparing((Finding<Effect> finding) ->
                                            finding.rule().cr().isEmpty())
                                    .thenComparing(finding ->
                                            String.join(" ", finding.rule().cr())))
                            .map(Finding::value)
                            .toList());
        }
    }

    @SavedAs("turn.Steps.Pause")
    record Pause() implements Task {
        @Override
        public void run(TaskContext game) {
            game.answerOrWait(Question.of(
                    Question.Kind.CONTINUE, game.turn().active(), GameObject.NONE, "go on", List.of(), 0, 0));
        }
    }

    /** If players get priority after all, the step is then repeated (514.3a). */
    @SavedAs("turn.Steps.PriorityIfNeeded")
    record PriorityIfNeeded() implements Task {
        @Override
        public void run(TaskContext game) {
            Optional<Task> actions = StateBasedActions.due(game);
            game.push(new PriorityAfter(game.thisTurn().size()));
            actions.ifPresent(game::push);
        }
    }

    @SavedAs("turn.Steps.PriorityAfter")
    record PriorityAfter(int history) implements Task {
        @Override
        public void run(TaskContext game) {
            Turn turn = game.turn();
            if (game.thisTurn().size() > history || !WaitingTriggers.of(game).isEmpty()) {
                game.put(turn.withRemaining(Stream.concat(Stream.of(turn.step()), turn.remaining().stream())
                        .toList()));
                game.push(Priority.of(turn.active()));
            }
        }
    }

    @SavedAs("turn.Steps.End")
    record End() implements Task {
        @Override
        public void run(TaskContext game) {
            LoopWatch.end(game);
            new EndOf(game.turn().step()).run(game);
        }
    }

    /** Does what is done as a step ends, also for one that is cut short before it began. */
    @SavedAs("turn.Steps.EndOf")
    record EndOf(Step step) implements Task {
        @Override
        public void run(TaskContext game) {
            StepEnding ending = new StepEnding(step, game.turn().active());
            perform(game, game.consult(AgendaGroup.TURN, List.of(ending)).values(ending, Effect.class));
        }
    }

    private Steps() {}

    /** Applies the beginning of a step. */
    public static void begin(TaskContext game, Step step) {
        game.put(game.turn().withStep(step));
        game.later(new TurnBasedActions());
    }

    private static void perform(Scheduler game, List<Effect> effects) {
        if (!effects.isEmpty()) {
            game.push(Resolving.of(Context.ofGame(game.turn().active()), new Effect.Sequence(effects)));
        }
    }
}
