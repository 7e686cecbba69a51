package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.game.turn.Untapping;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeping permanents from untapping. */
public final class TurnNodes {
    /** An effect of its own for each permanent, since each may have its next untap step at another time. */
    @SavedAs("effect.TurnEffects.KeepTapped")
    public record KeepTapped(
            @Expects(Expects.Sort.PERMANENTS) Selector permanents,
            @Expects(Expects.Sort.PLAYERS) @Nullable Selector players,
            Duration duration)
            implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            Selector whose = players == null
                    ? null
                    : new These(
                            resolution.players(players).stream().map(Player::id).toList());
            for (GameObject permanent : resolution.permanents(permanents)) {
                Behavior held = new Untapping.DoesntUntap(These.one(permanent.id()), whose, Condition.ALWAYS);
                resolution.then(new LastingNodes.Establish(AbilityDefinition.of("doesn't untap", held), duration));
            }
        }

        @Override
        public String describe(Printer printer) {
            return printer.duration(duration) + ", " + printer.does(permanents, "stay tapped during ")
                    + (players == null
                            ? "its controller's untap step"
                            : printer.noun(players).possessive("untap step"));
        }
    }

    @SavedAs("effect.TurnEffects.During")
    public record During(List<Step> steps) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return steps.contains(scope.board().turn().step());
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("it is", "the " + English.steps(steps));
        }
    }

    /** The latest combat phase has reached its declare blockers step, which it may skip (506.7c, 506.7f). */
    @SavedAs("effect.TurnEffects.AfterBlockers")
    public record AfterBlockers() implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof BeginStep begun
                        && (begun.step() == Step.BLOCKERS || begun.step() == Step.BEGIN_COMBAT)) {
                    return begun.step() == Step.BLOCKERS;
                }
            }
            return false;
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("it is", "after the start of this combat's declare blockers step");
        }
    }

    private TurnNodes() {}
}
