package io.github.manarete.internal.game.effects;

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
import io.github.manarete.fact.event.Leaves;
import io.github.manarete.fact.event.LeavesZone;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.fact.event.Targeted;
import io.github.manarete.fact.event.Unlock;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Watching;
import io.github.manarete.internal.game.layers.Reach;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.EventNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Descriptions of events. */
public final class EventNodes {
    @SavedAs("effect.Events.OfKind")
    public record OfKind(
            String kind,
            @Expects(Expects.Sort.OBJECTS) @Nullable Selector objects,
            @Expects(Expects.Sort.PLAYERS) @Nullable Selector players)
            implements EventNode, Watching {
        @Override
        public boolean mayFit(Event event, int source) {
            return objects == null || Reach.mayInclude(objects, event.object(), source);
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            Player player = players == null ? null : scope.board().find(Player.class, event.player());
            return (objects == null || objects.includes(event.object(), scope))
                    && (players == null || (player != null && players.includes(player, scope)));
        }

        @Override
        public Occurrence describe(Printer printer) {
            return EventKinds.describe(
                    kind,
                    objects == null ? null : printer.noun(objects),
                    players == null ? null : printer.noun(players),
                    printer);
        }
    }

    @SavedAs("effect.Events.Dying")
    public record Dying(@Expects(Expects.Sort.OBJECTS) Selector objects) implements EventNode, Watching {
        @Override
        public boolean mayFit(Event event, int source) {
            return event.dies() && Reach.mayInclude(objects, event.object(), source);
        }

        @Override
        public String kind() {
            return Leaves.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event.dies() && objects.includes(event.object(), scope);
        }

        @Override
        public Occurrence describe(Printer printer) {
            return Occurrence.of(printer.participant(objects), "die").lookingBack();
        }
    }

    @SavedAs("effect.Events.BeginningOf")
    public record BeginningOf(
            Step step, @Expects(Expects.Sort.PLAYERS) Selector players) implements EventNode, Watching {
        @Override
        public boolean mayFit(Event event, int source) {
            return !(event instanceof BeginStep begin) || begin.step() == step;
        }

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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant player = printer.participant(players);
            String step = English.step(step());
            return Occurrence.of(player.noun().isYou() ? "your " + step : "the " + step + " of " + player, "begin")
                    .as(Occurrence.Part.PLAYER, player.noun().isYou() ? player.noun() : player.label());
        }
    }

    @SavedAs("effect.Events.Moved")
    public record Moved(
            String kind,
            @Expects(Expects.Sort.OBJECTS) Selector objects,
            @Nullable Zone from,
            @Nullable Zone to) implements EventNode, Watching {
        @Override
        public boolean mayFit(Event event, int source) {
            return between(event) && Reach.mayInclude(objects, event.object(), source);
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return between(event) && objects.includes(event.object(), scope);
        }

        private boolean between(Event event) {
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
            return (from == null || origin == from) && (to == null || goal == to);
        }

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence move = EventKinds.measured(kind, EventKinds.move(printer.participant(objects), from, to));
            return kind.equals(PutInto.class.getSimpleName())
                    ? move.plus(English.when(to == null, " but the battlefield") + " (judged in its new zone)")
                    : move;
        }
    }

    @SavedAs("effect.Events.CountersChange")
    public record CountersChange(String kind, Selector holders, String counter) implements EventNode {
        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof PutCounters put
                    ? fits(put.counter(), put.recipient(), scope)
                    : event instanceof RemoveCounters removal && fits(removal.counter(), removal.holder(), scope);
        }

        /** All that one object or player gets at once is "one or more counters", whatever their kinds (603.2c). */
        @Override
        public int groupOf(Event event) {
            return event instanceof PutCounters put ? put.recipient().id() : 0;
        }

        private boolean fits(String changed, Entity holder, Scope scope) {
            return (counter.isEmpty() || counter.equals(changed))
                    && holders.includes(
                            scope.board().entity(holder.id()) instanceof GameObject now ? now : holder, scope);
        }

        @Override
        public Occurrence describe(Printer printer) {
            return EventKinds.counters(kind, counter, printer.participant(holders));
        }
    }

    @SavedAs("effect.Events.BecomingTarget")
    public record BecomingTarget(Selector targets, Selector by) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant aiming = printer.participant(by);
            return Occurrence.of(printer.participant(targets), "become the target of " + aiming)
                    .as(Occurrence.Part.OTHER, aiming)
                    .as(Occurrence.Part.PLAYER, NounPhrase.player(aiming.label().possessive("controller")));
        }
    }

    @SavedAs("effect.Events.Provided")
    public record Provided(EventPattern events, Condition condition) implements EventNode, Watching, Checked {
        @Override
        public boolean mayFit(Event event, int source) {
            return Watching.mayFit(events, event, source);
        }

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

        @Override
        public int occurrences(Event event) {
            return events.occurrences(event);
        }

        @Override
        public void check(Checker checker) {
            checker.visit(events);
            checker.causedBy(kind(), condition);
        }

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence event = printer.event(events);
            return event.plus(printer.referents().causedBy(event, () -> printer.provided(" while ", condition)));
        }
    }

    @SavedAs("effect.Events.Because")
    public record Because(ZoneChange.Reason reason, EventPattern moves) implements EventNode, Watching {
        @Override
        public boolean mayFit(Event event, int source) {
            return Watching.mayFit(moves, event, source);
        }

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

        @Override
        public Occurrence describe(Printer printer) {
            return printer.event(moves)
                    .plus(
                            switch (reason) {
                                case EFFECT -> " by an effect";
                                case GAME_RULE -> " by a rule of the game";
                                case RESOLVED -> " by resolving";
                                case CAST,
                                        PLAYED,
                                        COUNTERED,
                                        CREATED,
                                        DESTROYED,
                                        SACRIFICED,
                                        DISCARDED,
                                        DRAWN,
                                        MILLED -> " by being " + English.word(reason);
                            });
        }
    }

    @SavedAs("effect.Events.TappingForMana")
    public record TappingForMana(
            @Expects(Expects.Sort.PLAYERS) Selector players,
            Selector permanents,
            @Nullable ManaType type) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant tapped = printer.participant(permanents);
            return Occurrence.of(
                            printer.participant(players),
                            "tap " + tapped + " for " + (type == null ? "mana" : English.manaTypes(List.of(type))))
                    .as(Occurrence.Part.OBJECT, tapped)
                    .measuring("the amount of that mana");
        }
    }

    @SavedAs("effect.Events.Crime")
    public record Crime(@Expects(Expects.Sort.PLAYERS) Selector players) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            return Occurrence.of(printer.participant(players), "commit a crime");
        }
    }

    @SavedAs("effect.Events.Expending")
    public record Expending(int mana) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            return Occurrence.of(
                    printer.participant(NounPhrase.you()),
                    "cast a spell that brings the mana you spent on spells this turn to " + mana);
        }
    }

    @SavedAs("effect.Events.FullyUnlocking")
    public record FullyUnlocking(
            @Expects(Expects.Sort.PLAYERS) Selector players) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant room = printer.participant(NounPhrase.one("a Room"));
            return Occurrence.of(printer.participant(players), "unlock the second door of " + room)
                    .as(Occurrence.Part.OBJECT, room);
        }
    }

    @SavedAs("effect.Events.Activating")
    public record Activating(@Expects(Expects.Sort.PLAYERS) Selector players, Selector sources, String keyword)
            implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant source = printer.participant(sources);
            return Occurrence.of(
                            printer.participant(players),
                            "activate " + English.a(keyword.isEmpty() ? "non-mana" : keyword) + " ability of " + source)
                    .as(Occurrence.Part.OTHER, NounPhrase.one("that ability"))
                    .as(Occurrence.Part.OBJECT, source);
        }
    }

    @SavedAs("effect.Events.ActivatingTargeting")
    public record ActivatingTargeting(
            @Expects(Expects.Sort.PLAYERS) Selector players, Selector targets) implements EventNode {
        @Override
        public String kind() {
            return Activated.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Activated activated
                    && players.includes(scope.board().player(event.player()), scope)
                    && activated.targets().stream().anyMatch(target -> targets.includes(target, scope));
        }

        @Override
        public Occurrence describe(Printer printer) {
            return Occurrence.of(
                            printer.participant(players),
                            "activate an ability that targets " + printer.participant(targets))
                    .as(Occurrence.Part.OTHER, NounPhrase.one("that ability"));
        }
    }

    private EventNodes() {}
}
