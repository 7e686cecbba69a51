package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastTurn;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.Leaves;
import io.github.manarete.fact.event.LeavesZone;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.internal.engine.Noting;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import io.github.manarete.internal.stack.ResolveTop;
import io.github.manarete.internal.state.History;
import java.util.List;
import java.util.stream.Stream;

/** What has happened this turn, and what came of the previous instruction. */
public final class Past {
    @SavedAs("effect.Past.ThisTurn")
    private record ThisTurn(EventPattern events, boolean total) implements Amount {
        @Override
        public int value(Scope scope) {
            long count = 0;
            for (Event event : scope.board().thisTurn()) {
                if (Past.fits(events, event, scope)) {
                    count += total ? event.amount() : 1;
                }
            }
            return (int) Math.min(Integer.MAX_VALUE, count);
        }
    }

    @SavedAs("effect.Past.TookPart")
    private record TookPart(EventPattern events) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            for (Event event : scope.board().thisTurn()) {
                if (Past.fits(events, event, scope)
                        && (entity instanceof Player
                                        ? event.player()
                                        : event.object().id())
                                == entity.id()) {
                    return true;
                }
            }
            return false;
        }
    }

    @SavedAs("effect.Past.Outcome")
    private record Outcome(String kind) implements Amount {
        @Override
        public int value(Scope scope) {
            return scope.context().outcome().stream()
                    .filter(event -> event.kind().equals(kind))
                    .mapToInt(Event::amount)
                    .sum();
        }
    }

    @SavedAs("effect.Past.Affected")
    private record Affected(String kind) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.context().outcome().stream()
                    .filter(event -> event.kind().equals(kind))
                    .<Entity>map(event -> event instanceof PutInto move ? move.was() : event.object())
                    .filter(object -> object.id() != 0)
                    .distinct()
                    .toList();
        }
    }

    @SavedAs("effect.Past.WhereItWent")
    private record WhereItWent(Selector objects) implements Selectors.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return objects.select(scope).stream()
                    .map(object -> {
                        GameObject next = scope.board().successor(object.id());
                        boolean moved = scope.context().causes().stream().anyMatch(cause -> moves(cause, object.id()));
                        return moved && next != null ? next.id() : object.id();
                    })
                    .toList();
        }

        private static boolean moves(Event cause, int object) {
            return cause.object().id() == object
                    && (cause instanceof Leaves
                            || cause instanceof Sacrifice
                            || cause instanceof Discard
                            || cause instanceof LeavesZone);
        }
    }

    @SavedAs("effect.Past.SpellsLastTurn")
    record SpellsLastTurn(Selector players) implements Amount {
        @Override
        public int value(Scope scope) {
            LastTurn last = scope.board().find(LastTurn.class, Fact.ONLY);
            return last == null
                    ? 0
                    : players.select(scope).stream()
                            .mapToInt(player -> last.spellsCastBy(player.id()))
                            .sum();
        }
    }

    @SavedAs("effect.Past.SpellsBefore")
    record SpellsBefore(Selector spell) implements Amount {
        @Override
        public int value(Scope scope) {
            int count = -1;
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof Cast && (count >= 0 || spell.includes(event.object(), scope))) {
                    count++;
                }
            }
            return Math.max(0, count);
        }
    }

    @SavedAs("effect.Past.TurnNumber")
    record TurnNumber() implements Amount {
        @Override
        public int value(Scope scope) {
            return scope.board().turn().number();
        }
    }

    @SavedAs("effect.Past.CommanderCasts")
    record CommanderCasts() implements Amount {
        @Override
        public int value(Scope scope) {
            return Stream.concat(
                            scope.board().all(GameObject.class).stream(), scope.board().library(scope.you()).stream())
                    .filter(object -> object.card().commander() && object.owner() == scope.you())
                    .mapToInt(commander -> scope.board()
                            .get(CommanderRecord.class, commander.card().id())
                            .timesCast())
                    .sum();
        }
    }

    @SavedAs("effect.Past.First")
    record First(EventPattern events, Selector subject, boolean together) implements Condition {
        @Override
        @SuppressWarnings("ReferenceEquality") // An equal event may have happened earlier.
        public boolean holds(Scope scope) {
            List<Integer> same = subject.select(scope).stream().map(Entity::id).toList();
            History history = scope.board().get(History.class, Fact.ONLY);
            Event earliest = null;
            int place = 0;
            for (Event event : history.events()) {
                Scope then = new Scope(scope.board(), scope.context().withCauses(List.of(event)));
                boolean counts = place++ >= history.latest() || !together;
                if (counts
                        && fits(events, event, scope)
                        && subject.select(then).stream()
                                .map(Entity::id)
                                .toList()
                                .equals(same)) {
                    earliest = event;
                }
            }
            return earliest == null || earliest == scope.context().causes().get(0);
        }
    }

    @SavedAs("effect.Past.Resolutions")
    record Resolutions() implements Amount {
        @Override
        public int value(Scope scope) {
            int count = 0;
            for (Event event : scope.board().thisTurn()) {
                count += event instanceof ResolveTop.Began began
                                && began.ability().equals(scope.context().ability())
                        ? 1
                        : 0;
            }
            return count;
        }
    }

    /** In the turn's history: what an ability lets you do once a turn was done. */
    @SavedAs("effect.Past.Done")
    record Done(int source, String key) implements Event {}

    @SavedAs("effect.Past.MarkDone")
    record MarkDone() implements Noting {
        @Override
        public void perform(Resolution resolution) {
            resolution
                    .driver()
                    .remember(List.of(new Done(
                            resolution.context().source().id(),
                            resolution.context().ability().key())));
        }
    }

    @SavedAs("effect.Past.WasDone")
    record WasDone() implements Condition {
        @Override
        public boolean holds(Scope scope) {
            Done done = new Done(
                    scope.context().source().id(), scope.context().ability().key());
            for (Event event : scope.board().thisTurn()) {
                if (event.equals(done)) {
                    return true;
                }
            }
            return false;
        }
    }

    @SavedAs("effect.Past.FirstDrawOfStep")
    record FirstDrawOfStep() implements Condition {
        @SuppressWarnings("ReferenceEquality") // Every draw of a player is equal to the others.
        @Override
        public boolean holds(Scope scope) {
            int player = scope.context().causes().get(0).player();
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof BeginStep
                        || (event instanceof Draw
                                && event.player() == player
                                && event != scope.context().causes().get(0))) {
                    return event.equals(new BeginStep(player, Step.DRAW));
                }
            }
            return false;
        }
    }

    private Past() {}

    /** For "do this only once each turn": notes that it has been done. */
    public static Effect markDone() {
        return new MarkDone();
    }

    public static Condition doneThisTurn() {
        return new WasDone();
    }

    /** For {@link Events#provided}: the draw is its player's first in their draw step. */
    public static Condition firstDrawOfDrawStep() {
        return new FirstDrawOfStep();
    }

    /** For {@link Events#provided}: no such event with the same subject came before it this turn. */
    public static Condition firstThisTurn(EventPattern events, Selector subject, boolean oneOrMore) {
        return new First(events, subject, oneOrMore);
    }

    /** How often this ability has resolved this turn, this time included. */
    public static Amount timesResolvedThisTurn() {
        return new Resolutions();
    }

    /** How often you have cast your commanders from the command zone in this game. */
    public static Amount timesYouCastYourCommander() {
        return new CommanderCasts();
    }

    public static Amount spellsCastLastTurn(Selector players) {
        return new SpellsLastTurn(players);
    }

    /** How many spells were cast before this one this turn. */
    public static Amount spellsCastBefore(Selector spell) {
        return new SpellsBefore(spell);
    }

    public static Amount turnNumber() {
        return new TurnNumber();
    }

    static boolean fits(EventPattern events, Event event, Scope scope) {
        return event.kind().equals(events.kind()) && events.matches(event, scope);
    }

    /** How often such an event has happened this turn. */
    public static Amount timesThisTurn(EventPattern events) {
        return new ThisTurn(events, false);
    }

    /** The amounts of all such events of this turn, added up. */
    public static Amount totalThisTurn(EventPattern events) {
        return new ThisTurn(events, true);
    }

    public static Condition happenedThisTurn(EventPattern events) {
        return Conditions.atLeast(timesThisTurn(events), Amounts.number(1));
    }

    /** The object or player of such an event this turn. */
    public static Filter tookPartThisTurn(EventPattern events) {
        return new TookPart(events);
    }

    /** The amounts of the previous instruction's events of this class, added up: "the life lost this way". */
    public static Amount amountThisWay(Class<? extends Event> kind) {
        return new Outcome(kind.getSimpleName());
    }

    /** The objects of the previous instruction's events of this class, as they were before: "destroyed this way". */
    public static Selector affectedThisWay(Class<? extends Event> kind) {
        return new Affected(kind.getSimpleName());
    }

    /** These objects; but for one whose leaving triggered the ability, what it became in its new zone (400.7e). */
    public static Selector whereItWent(Selector objects) {
        return new WhereItWent(objects);
    }
}
