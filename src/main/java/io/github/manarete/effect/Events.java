package io.github.manarete.effect;

import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Activated;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.GameState;
import io.github.manarete.fact.event.Leaves;
import io.github.manarete.fact.event.LeavesZone;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.fact.event.Targeted;
import io.github.manarete.fact.event.Unlock;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Descriptions of events, for abilities that are all data and need no rule of their own. */
public final class Events {
    @SavedAs("effect.Events.OfKind")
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

    @SavedAs("effect.Events.Dying")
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

    @SavedAs("effect.Events.BeginningOf")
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

    @SavedAs("effect.Events.Moved")
    private record Moved(
            String kind,
            Selector objects,
            @Nullable Zone from,
            @Nullable Zone to) implements EventPattern {
        @Override
        public boolean matches(Event event, Scope scope) {
            Zone origin = event instanceof PutInto move
                    ? move.was().zone()
                    : event instanceof Enters entry
                            ? entry.from()
                            : event.object().zone();
            Zone goal = event instanceof Leaves leaves
                    ? leaves.to()
                    : event instanceof LeavesZone leaves
                            ? leaves.to()
                            : event.object().zone();
            return (from == null || origin == from)
                    && (to == null || goal == to)
                    && objects.includes(event.object(), scope);
        }
    }

    @SavedAs("effect.Events.CountersChange")
    private record CountersChange(String kind, Selector holders, String counter) implements EventPattern {
        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof PutCounters put
                    ? fits(put.counter(), put.recipient(), scope)
                    : event instanceof RemoveCounters removal && fits(removal.counter(), removal.holder(), scope);
        }

        private boolean fits(String changed, Entity holder, Scope scope) {
            return (counter.isEmpty() || counter.equals(changed))
                    && holders.includes(
                            scope.board().entity(holder.id()) instanceof GameObject now ? now : holder, scope);
        }
    }

    @SavedAs("effect.Events.BecomingTarget")
    private record BecomingTarget(Selector targets, Selector by) implements EventPattern {
        @Override
        public String kind() {
            return Targeted.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Targeted targeted
                    && targets.includes(targeted.target(), scope)
                    && by.includes(
                            targeted.by().kind() == StackObject.Kind.SPELL
                                    ? scope.board().latest(targeted.by().source())
                                    : targeted.by().asObject(),
                            scope);
        }
    }

    @SavedAs("effect.Events.Provided")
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

        @Override
        public int groupOf(Event event) {
            return events.groupOf(event);
        }
    }

    @SavedAs("effect.Events.Because")
    record Because(ZoneChange.Reason reason, EventPattern moves) implements EventPattern {
        @Override
        public String kind() {
            return moves.kind();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            ZoneChange.Reason why = event instanceof ZoneChange move
                    ? move.reason()
                    : event instanceof PutInto move
                            ? move.reason()
                            : event instanceof Leaves move ? move.reason() : null;
            return why == reason && moves.matches(event, scope);
        }
    }

    @SavedAs("effect.Events.TappingForMana")
    record TappingForMana(
            Selector players, Selector permanents, @Nullable ManaType type) implements EventPattern {
        @Override
        public String kind() {
            return AddMana.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof AddMana added
                    && added.tappedForMana()
                    && (type == null || added.mana().has(type))
                    && permanents.includes(added.object(), scope)
                    && players.includes(scope.board().player(added.object().controller()), scope);
        }
    }

    @SavedAs("effect.Events.Crime")
    record Crime(Selector players) implements EventPattern {
        @Override
        public String kind() {
            return Targeted.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Targeted targeted
                    && players.includes(scope.board().player(event.player()), scope)
                    && targeted.target().controller() != event.player()
                    && (targeted.target() instanceof Player
                            || List.of(Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD)
                                    .contains(targeted.object().zone()));
        }

        @Override
        public int groupOf(Event event) {
            return ((Targeted) event).by().id();
        }
    }

    @SavedAs("effect.Events.Expending")
    record Expending(int mana) implements EventPattern {
        @Override
        public String kind() {
            return Cast.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            int total = 0;
            for (Event earlier : scope.board().thisTurn()) {
                total += earlier instanceof Cast && earlier.player() == scope.you() ? spent(earlier, scope) : 0;
            }
            return event.player() == scope.you() && total >= mana && total - spent(event, scope) < mana;
        }

        private static int spent(Event cast, Scope scope) {
            return scope.board().memory(cast.object().id()).casting().spent().total();
        }
    }

    @SavedAs("effect.Events.FullyUnlocking")
    record FullyUnlocking(Selector players) implements EventPattern {
        @Override
        public String kind() {
            return Unlock.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Unlock unlock
                    && unlock.fully()
                    && players.includes(scope.board().player(event.player()), scope);
        }
    }

    @SavedAs("effect.Events.Activating")
    record Activating(Selector players, Selector sources, String keyword) implements EventPattern {
        @Override
        public String kind() {
            return Activated.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Activated activated
                    && (keyword.isEmpty()
                            ? !event.ofMana()
                            : activated.ability().keyword().equals(keyword))
                    && sources.includes(event.object(), scope)
                    && players.includes(scope.board().player(event.player()), scope);
        }
    }

    private Events() {}

    /** One of these players activates an ability with this keyword or, with the empty one, any but a mana ability. */
    public static EventPattern activating(Selector players, Selector sources, String keyword) {
        return new Activating(players, sources, keyword);
    }

    /** Rule 700.13. */
    public static EventPattern committingACrime(Selector players) {
        return new Crime(players);
    }

    /** You spend your Nth mana of the turn on spells (700.14). */
    public static EventPattern expending(int mana) {
        return new Expending(mana);
    }

    /** Rule 709.5i. */
    public static EventPattern fullyUnlocking(Selector players) {
        return new FullyUnlocking(players);
    }

    /** One of these players taps one of those permanents for mana or, if a type is given, for that type (106.12). */
    public static EventPattern tappingForMana(Selector players, Selector permanents, @Nullable ManaType type) {
        return new TappingForMana(players, permanents, type);
    }

    /** Those of the zone changes that happen for this reason. */
    public static EventPattern because(ZoneChange.Reason reason, EventPattern moves) {
        return new Because(reason, moves);
    }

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

    /** One of these moves between the zones; null is any zone. It is judged as rule 603.10a says, before or after. */
    public static EventPattern moving(Selector objects, @Nullable Zone from, @Nullable Zone to) {
        Class<? extends Event> kind = to == Zone.BATTLEFIELD
                ? Enters.class
                : from == Zone.BATTLEFIELD ? Leaves.class : to == null ? LeavesZone.class : PutInto.class;
        return new Moved(kind.getSimpleName(), objects, from, to);
    }

    /** One of these, as it now is, has been put into a zone other than the battlefield from that zone. */
    public static EventPattern arriving(Selector objects, Zone from) {
        return new Moved(PutInto.class.getSimpleName(), objects, from, null);
    }

    /** Counters of this kind are put on one of these; with the empty kind, any counters. */
    public static EventPattern countersPutOn(Selector holders, String kind) {
        return new CountersChange(PutCounters.class.getSimpleName(), holders, kind);
    }

    public static EventPattern countersRemovedFrom(Selector holders, String kind) {
        return new CountersChange(RemoveCounters.class.getSimpleName(), holders, kind);
    }

    /** One of these becomes the target of one of those spells or abilities. */
    public static EventPattern becomingTarget(Selector targets, Selector by) {
        return new BecomingTarget(targets, by);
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
