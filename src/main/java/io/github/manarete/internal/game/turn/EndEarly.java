package io.github.manarete.internal.game.turn;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.BoardEditor;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.engine.WaitingTriggers;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Chain;
import java.util.List;

/** An effect ends the turn, or else the combat phase (724). */
@SavedAs("turn.EndEarly")
public record EndEarly(boolean wholeTurn) implements Instruction, EffectNode {
    /**
     * It is happening in this step. Rules of the {@code turn} group find what is done, in the order of their numbers.
     */
    public record Procedure(boolean wholeTurn, Step step) {}

    /** Abilities that have triggered and are not on the stack cease to exist, and the stack is exiled. */
    @SavedAs("turn.EndEarly.ClearTheStack")
    public record ClearTheStack() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            BoardEditor game = resolution.game();
            game.remove(new WaitingTriggers(Chain.empty()));
            game.all(StackObject.class).stream()
                    .filter(object -> object.kind() != StackObject.Kind.SPELL)
                    .forEach(game::remove);
            resolution.happen(game.in(Zone.STACK).stream()
                    .map(spell -> ZoneChange.of(spell, Zone.EXILE, ZoneChange.Reason.EFFECT))
                    .toList());
        }
    }

    /** State-based actions are performed until there are none, and nobody gets priority. */
    @SavedAs("turn.EndEarly.CheckState")
    public record CheckState(int historyAtLastCheck) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            int history = resolution.game().thisTurn().size();
            if (history != historyAtLastCheck) {
                StateBasedActions.due(resolution.game()).ifPresent(actions -> {
                    resolution.run(actions);
                    resolution.then(new CheckState(history));
                });
            }
        }
    }

    /** The present step is the last before the cleanup step, or else the last of its phase. */
    @SavedAs("turn.EndEarly.SkipAhead")
    public record SkipAhead(boolean toCleanup) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            BoardEditor game = resolution.game();
            if (game.turn().step().combat()) {
                resolution.run(new Steps.EndOf(Step.END_COMBAT));
            }
            if (toCleanup) {
                game.put(game.turn().withRemaining(List.of(Step.CLEANUP)));
            } else {
                Schedule.skipRestOfPhase(game, game.turn().step());
            }
        }
    }

    @Override
    public void perform(Resolution resolution) {
        TaskContext game = resolution.game();
        Procedure process = new Procedure(wholeTurn, game.turn().step());
        List<Effect> effects = game.consult(AgendaGroup.TURN, List.of(process)).values(process, Effect.class);
        if (!effects.isEmpty()) {
            resolution.abandon();
            game.drop(task -> task instanceof Resolving || task instanceof Priority);
            resolution.run(Context.ofGame(resolution.you()), new Effect.Sequence(effects));
        }
    }

    @Override
    public String describe(Printer printer) {
        return "the " + (wholeTurn ? "turn" : "combat phase") + " ends at once";
    }
}
