package io.github.manarete.effect;

import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.GameState;
import io.github.manarete.fact.event.Leaves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Descriptions of events, for abilities that are all data and need no rule of their own. */
public final class Events {
    private record OfKind(
            String kind,
            @Nullable Selector objects,
            @Nullable Selector players) implements EventPattern {
        @Override
        public boolean matches(Event event, Scope scope) {
            Player player = players == null ? null : scope.board().find(Player.class, event.player());
            return (objects == null || objects.includes(event.object(), scope))
                    && (players == null || (player != null && players.includes(player, scope)));
        }
    }

    private record Dying(Selector objects) implements EventPattern {
        @Override
        public String kind() {
            return Leaves.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event.dies() && objects.includes(event.object(), scope);
        }
    }

    private record BeginningOf(Step step, Selector players) implements EventPattern {
        @Override
        public String kind() {
            return BeginStep.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof BeginStep begin
                    && begin.step() == step
                    && players.includes(scope.board().player(begin.player()), scope);
        }
    }

    private record Provided(EventPattern events, Condition condition) implements EventPattern {
        @Override
        public String kind() {
            return events.kind();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return events.matches(event, scope)
                    && condition.holds(new Scope(scope.board(), scope.context().withCauses(List.of(event))));
        }
    }

    private Events() {}

    /** Events of a class whose {@link Event#object()} is among these. */
    public static EventPattern eventAbout(Class<? extends Event> kind, Selector objects) {
        return new OfKind(kind.getSimpleName(), objects, null);
    }

    /** Events of a class whose {@link Event#player()} is among these. */
    public static EventPattern eventBy(Class<? extends Event> kind, Selector players) {
        return new OfKind(kind.getSimpleName(), null, players);
    }

    public static EventPattern event(Class<? extends Event> kind, Selector players, Selector objects) {
        return new OfKind(kind.getSimpleName(), objects, players);
    }

    public static EventPattern entering(Selector permanents) {
        return eventAbout(Enters.class, permanents);
    }

    public static EventPattern leaving(Selector permanents) {
        return eventAbout(Leaves.class, permanents);
    }

    public static EventPattern dying(Selector permanents) {
        return new Dying(permanents);
    }

    /** The beginning of a step of a turn of one of these players. */
    public static EventPattern beginningOf(Step step, Selector players) {
        return new BeginningOf(step, players);
    }

    /** The state of the game, for a state trigger (603.8). */
    public static EventPattern gameState(Condition condition) {
        return provided(new OfKind(GameState.class.getSimpleName(), null, null), condition);
    }

    /** Those of the events for which a condition holds as they happen. It is not checked again on resolution. */
    public static EventPattern provided(EventPattern events, Condition condition) {
        return new Provided(events, condition);
    }
}
