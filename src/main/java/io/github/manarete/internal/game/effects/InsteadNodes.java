package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.AlongWithEntering;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.game.engine.TaskContext;
import io.github.manarete.internal.game.engine.Watching;
import io.github.manarete.internal.game.layers.Reach;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.EventNode;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Zone changes as replacement effects see them. */
public final class InsteadNodes {
    @SavedAs("effect.Instead.WouldMove")
    public record WouldMove(
            @Expects(Expects.Sort.OBJECTS) Selector objects,
            @Nullable Zone from,
            @Nullable Zone to) implements EventNode, Watching {
        @Override
        public String kind() {
            return ZoneChange.class.getSimpleName();
        }

        @Override
        public boolean mayFit(Event event, int source) {
            return event instanceof ZoneChange move && between(move) && Reach.mayInclude(objects, judged(move), source);
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof ZoneChange move && between(move) && objects.includes(judged(move), scope);
        }

        private boolean between(ZoneChange move) {
            return move.to() != Zone.NOWHERE
                    && (from == null || move.from() == from)
                    && (to == null || move.to() == to);
        }

        private GameObject judged(ZoneChange move) {
            return to == Zone.BATTLEFIELD ? move.becoming() : move.object();
        }

        @Override
        public Occurrence describe(Printer printer) {
            return EventKinds.move(printer.participant(objects), from, to);
        }
    }

    @SavedAs("effect.Instead.WouldBecomePermanent")
    public record WouldBecomePermanent(
            @Expects(Expects.Sort.OBJECTS) Selector objects) implements EventNode {
        @Override
        public String kind() {
            return ZoneChange.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof ZoneChange move
                    && move.to() == Zone.BATTLEFIELD
                    && objects.includes(move.object(), scope);
        }

        @Override
        public Occurrence describe(Printer printer) {
            return EventKinds.move(printer.participant(objects), null, Zone.BATTLEFIELD);
        }
    }

    @SavedAs("effect.Instead.Redirect")
    public record Redirect(Zone to, int position) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                ZoneChange elsewhere = move.redirectedTo(to);
                resolution.replaceWith(List.of(elsewhere.with(elsewhere.entry().withPosition(position))));
            }
        }

        @Override
        public String describe(Printer printer) {
            return "it is put " + English.into(to, position) + " instead";
        }
    }

    /** The question shows the card, which its player may not have picked. */
    @SavedAs("effect.Instead.MayRedirect")
    public record MayRedirect(Zone to) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move
                    && !resolution
                            .ask(resolution.you())
                            .choose("what to put " + English.into(to, 0) + " instead", List.of(move.object()), 0, 1)
                            .isEmpty()) {
                resolution.then(new Redirect(to, 0));
            }
        }

        @Override
        public String describe(Printer printer) {
            return "you may put it " + English.into(to, 0) + " instead";
        }
    }

    @SavedAs("effect.Instead.OnceMoved")
    public record OnceMoved(Effect effect) implements Instruction, EffectNode, Checked {
        @Override
        public void check(Checker checker) {
            checker.apart(effect);
        }

        @Override
        public List<Effect> parts() {
            return List.of(effect);
        }

        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                resolution.game().pushBelow(Batch.class, new AfterMove(move.object(), resolution.context(), effect));
            }
        }

        @Override
        public String describe(Printer printer) {
            return printer.body("once it has moved", effect);
        }
    }

    /** The rest of a replacement effect, which waits for the move that it has changed. */
    @SavedAs("effect.Instead.AfterMove")
    public record AfterMove(GameObject object, Context context, Effect effect) implements Task {
        @Override
        public void run(TaskContext game) {
            if (AlongWithEntering.takes(game, object)
                    && game.nearest(Batch.class).isPresent()) {
                game.pushBelow(Batch.class, this);
            } else {
                game.push(Resolving.of(context, effect));
            }
        }
    }

    @SavedAs("effect.Instead.NotTo")
    public record NotTo(Zone zone) implements ConditionNode, Checked {
        @Override
        public boolean holds(Scope scope) {
            return scope.context().causes().stream()
                    .noneMatch(event -> event instanceof ZoneChange move && move.to() == zone);
        }

        @Override
        public void check(Checker checker) {
            checker.event("where it would go");
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("it is", "going to " + English.zone(zone)).negated();
        }
    }

    private InsteadNodes() {}
}
