package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.attempt.StateBasedCheck;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.Performance;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.legal.Attaching;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Performs the state-based actions that the rules have found, as one event (704.3). */
@SavedAs("turn.StateBasedActions")
public record StateBasedActions(List<Decision> decisions, List<Event> events) implements Task {
    /** A state-based action that needs a player's choice. It is a record. */
    public interface Decision {
        /** Whether, on a closer look, there is anything to decide. */
        default boolean applies(RuleConsultant game) {
            return true;
        }

        List<Event> decide(TaskContext game);
    }

    /** A state-based action that is an effect. It follows those that are events. */
    @SavedAs("turn.StateBasedActions.Performed")
    private record Performed(Performance performance) implements Decision {
        @Override
        public List<Event> decide(TaskContext game) {
            game.push(performance.task());
            return List.of();
        }
    }

    /** The actions that are due, if any. Rules find events, effects, decisions, and facts to put in place at once. */
    public static Optional<Task> due(TaskContext game) {
        StateBasedCheck check = new StateBasedCheck();
        List<Object> subjects = new ArrayList<>(Attaching.illegal(game));
        subjects.add(check);
        Findings findings = game.consult(AgendaGroup.STATE_BASED, subjects);
        if (findings.isEmpty()) {
            return Optional.empty();
        }
        findings.values(check, Fact.class).forEach(game::put);
        List<Decision> decisions = Stream.<Decision>concat(
                        findings.values(check, Decision.class).stream(),
                        findings.values(check, Performance.class).stream().map(Performed::new))
                .distinct()
                .filter(decision -> decision.applies(game))
                .toList();
        List<Event> events =
                findings.values(check, Event.class).stream().distinct().toList();
        return decisions.isEmpty() && events.isEmpty()
                ? Optional.empty()
                : Optional.of(new StateBasedActions(decisions, events));
    }

    @Override
    public void run(TaskContext game) {
        List<Event> all = new ArrayList<>(events);
        decisions.forEach(decision -> all.addAll(decision.decide(game)));
        game.push(Batch.of(all));
    }
}
