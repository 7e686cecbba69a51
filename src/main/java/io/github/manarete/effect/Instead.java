package io.github.manarete.effect;

import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Zone changes as replacement effects see them, and where they may send an object instead. */
public final class Instead {
    @SavedAs("effect.Instead.WouldMove")
    private record WouldMove(
            Selector objects, @Nullable Zone from, @Nullable Zone to) implements EventPattern {
        @Override
        public String kind() {
            return ZoneChange.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof ZoneChange move
                    && move.to() != Zone.NOWHERE
                    && (from == null || move.from() == from)
                    && (to == null || move.to() == to)
                    && objects.includes(to == Zone.BATTLEFIELD ? move.becoming() : move.object(), scope);
        }
    }

    @SavedAs("effect.Instead.Redirect")
    private record Redirect(Zone to, int position) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                ZoneChange elsewhere = move.redirectedTo(to);
                resolution.replaceWith(List.of(elsewhere.with(elsewhere.entry().withPosition(position))));
            }
        }
    }

    @SavedAs("effect.Instead.NotTo")
    record NotTo(Zone zone) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            return scope.context().causes().stream()
                    .noneMatch(event -> event instanceof ZoneChange move && move.to() == zone);
        }
    }

    private Instead() {}

    /** This spell would go to its owner's graveyard as the last part of its resolution (608.2n). */
    public static EventPattern asItResolves() {
        return Events.because(ZoneChange.Reason.RESOLVED, wouldMove(Selectors.self(), Zone.STACK, Zone.GRAVEYARD));
    }

    /** One of these would enter, judged as it would exist on the battlefield (614.12). */
    public static EventPattern wouldEnter(Selector permanents) {
        return new WouldMove(permanents, null, Zone.BATTLEFIELD);
    }

    public static EventPattern wouldDie(Selector permanents) {
        return new WouldMove(permanents, Zone.BATTLEFIELD, Zone.GRAVEYARD);
    }

    /** One of these would move between the zones; null is any zone. */
    public static EventPattern wouldMove(Selector objects, @Nullable Zone from, @Nullable Zone to) {
        return new WouldMove(objects, from, to);
    }

    /** In a replacement effect: the object goes to this zone instead; in a library, on top. */
    public static Effect goesInsteadTo(Zone zone) {
        return new Redirect(zone, 0);
    }

    /** In a replacement effect: the object goes into its owner's library instead, under so many cards. */
    public static Effect goesInsteadIntoLibrary(int position) {
        return new Redirect(Zone.LIBRARY, position);
    }
}
