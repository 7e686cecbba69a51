package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastTurn;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Discard;
import io.github.manarete.fact.event.Draw;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.Leaves;
import io.github.manarete.fact.event.LeavesZone;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.internal.game.engine.Noting;
import io.github.manarete.internal.game.engine.Now;
import io.github.manarete.internal.game.engine.PrintedAbility;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.stack.ResolveTop;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.FilterNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.language.ReferentNames;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.History;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** What has happened this turn, and what came of the previous instruction. */
public final class PastNodes {
    @SavedAs("effect.Past.ThisTurn")
    public record ThisTurn(EventPattern events, boolean total) implements AmountNode {
        @Override
        public int value(Scope scope) {
            long count = 0;
            for (Event event : History.seeking(events.kind(), scope.board())) {
                if (fits(events, event, scope)) {
                    count += total ? event.amount() : 1;
                }
            }
            return Saturating.of(count);
        }

        @Override
        public String describe(Printer printer) {
            Occurrence event = printer.event(events);
            return (total ? "the total amount, over each time this turn that " : "the number of times this turn that ")
                    + event.happened();
        }
    }

    @SavedAs("effect.Past.MostForOne")
    public record MostForOne(EventPattern events) implements AmountNode {
        @Override
        public int value(Scope scope) {
            Map<Integer, Integer> totals = new HashMap<>();
            for (Event event : History.seeking(events.kind(), scope.board())) {
                if (fits(events, event, scope)) {
                    totals.merge(event.player(), event.amount(), Saturating::plus);
                }
            }
            return totals.values().stream().reduce(0, Math::max);
        }

        @Override
        public String describe(Printer printer) {
            return "the greatest total amount for one player, over each time this turn that "
                    + printer.event(events).happened();
        }
    }

    /** How many objects such events were about this turn, each counted once and wherever it is now. */
    @SavedAs("effect.Past.ObjectsThisTurn")
    public record ObjectsThisTurn(EventPattern events) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return (int) StreamSupport.stream(
                            History.seeking(events.kind(), scope.board()).spliterator(), false)
                    .filter(event -> fits(events, event, scope))
                    .map(event -> event.object().id())
                    .distinct()
                    .count();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of different objects in the times this turn that "
                    + printer.event(events).happened();
        }
    }

    /** The objects that such events were about this turn, leaving out so many of the earliest events. */
    @SavedAs("effect.Past.ObjectsAfter")
    public record ObjectsAfter(EventPattern events, Amount skipped) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            List<Event> latestFirst = StreamSupport.stream(
                            History.seeking(events.kind(), scope.board()).spliterator(), false)
                    .filter(event -> fits(events, event, scope))
                    .toList();
            return latestFirst.stream()
                    .limit(Math.max(0, latestFirst.size() - skipped.value(scope)))
                    .<Entity>map(Event::object)
                    .distinct()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.OBJECT.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.several("the objects in the times this turn, after the first " + printer.number(skipped)
                    + ", that " + printer.event(events).happened());
        }
    }

    @SavedAs("effect.Past.TookPart")
    public record TookPart(EventPattern events) implements FilterNode {
        @Override
        public boolean test(Entity entity, Scope scope) {
            for (Event event : History.seeking(events.kind(), scope.board())) {
                if (fits(events, event, scope)
                        && (entity instanceof Player
                                        ? event.player()
                                        : event.object().id())
                                == entity.id()) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            Occurrence event = printer.event(events);
            boolean both = event.parts().containsKey(Occurrence.Part.OBJECT)
                    && event.parts().containsKey(Occurrence.Part.PLAYER);
            return List.of(
                    both
                            ? Qualifier.being("involved when, this turn, " + event.happened())
                            : event.played(
                                    event.parts().containsKey(Occurrence.Part.OBJECT)
                                            ? Occurrence.Part.OBJECT
                                            : Occurrence.Part.PLAYER));
        }
    }

    @SavedAs("effect.Past.Outcome")
    public record Outcome(String kind) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Saturating.sum(scope.context().outcome().stream()
                    .filter(event -> event.kind().equals(kind))
                    .mapToInt(Event::amount));
        }

        @Override
        public String describe(Printer printer) {
            return "the amount of " + EventKinds.amount(kind) + " by the last instruction";
        }
    }

    @SavedAs("effect.Past.Affected")
    public record Affected(String kind) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.context().outcome().stream()
                    .filter(event -> event.kind().equals(kind))
                    .<Entity>map(event -> event instanceof PutInto move ? move.was() : event.object())
                    .filter(object -> object.id() != 0)
                    .distinct()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            // What has moved is given as it was before.
            return (kind.equals(PutInto.class.getSimpleName()) ? Type.GONE : Type.OBJECT).several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            NounPhrase last = printer.referents().outcome();
            if (kind.equals(PutInto.class.getSimpleName()) && last.all().endsWith(ReferentNames.MOVED)) {
                return new NounPhrase.Definite(
                        last.all().replace(ReferentNames.MOVED, ReferentNames.LAST_KNOWN), last.many(), false);
            }
            return kind.equals(Enters.class.getSimpleName())
                    ? new NounPhrase.Definite("what just entered the battlefield", last.many(), false)
                    : NounPhrase.several(
                            "the objects that " + EventKinds.did(kind).replaceFirst("^was ", "were ")
                                    + " in the last instruction (as they were before)");
        }
    }

    @SavedAs("effect.Past.WhereItWent")
    public record WhereItWent(Selector objects) implements ReferenceNodes.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return objects.select(scope).stream()
                    .flatMap(object -> {
                        List<GameObject> next = scope.board().successors(object.id());
                        boolean moved = scope.context().causes().stream().anyMatch(cause -> moves(cause, object.id()));
                        return moved && !next.isEmpty()
                                ? next.stream().map(card -> pastMadness(card, scope.board())
                                        .id())
                                : Stream.of(object.id());
                    })
                    .toList();
        }

        /** A card that was discarded into exile with madness, and not cast, is found where it then went (400.7k). */
        private static GameObject pastMadness(GameObject card, Board board) {
            GameObject next = card.zone() == Zone.EXILE && card.has("madness") ? board.successor(card.id()) : null;
            return next != null && (next.zone() == Zone.GRAVEYARD || next.zone() == Zone.EXILE) ? next : card;
        }

        private static boolean moves(Event cause, int object) {
            return cause.object().id() == object
                    && (cause instanceof Leaves
                            || cause instanceof Sacrifice
                            || cause instanceof Discard
                            || cause instanceof LeavesZone);
        }

        @Override
        public Type type(Checker checker) {
            Type type = checker.select(objects);
            return type.mayBe(Type.OBJECT) ? type.or(Type.OBJECT) : type;
        }

        @Override
        public NounPhrase describe(Printer printer) {
            NounPhrase things = printer.noun(objects);
            boolean gone = things.all().endsWith(ReferentNames.LAST_KNOWN);
            return new NounPhrase.Definite(
                    things.all().replace(ReferentNames.LAST_KNOWN, "")
                            + (gone
                                    ? " (as a new object where it went)"
                                    : " (as a new object, if its move was the trigger)"),
                    things.many(),
                    false);
        }
    }

    @SavedAs("effect.Past.SpellsLastTurn")
    public record SpellsLastTurn(
            @Expects(Expects.Sort.PLAYERS) Selector players) implements AmountNode {
        @Override
        public int value(Scope scope) {
            LastTurn last = scope.board().find(LastTurn.class, Fact.ONLY);
            return last == null
                    ? 0
                    : players.select(scope).stream()
                            .mapToInt(player -> last.spellsCastBy(player.id()))
                            .sum();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of spells cast last turn by " + printer.every(players);
        }
    }

    @SavedAs("effect.Past.SpellsBefore")
    public record SpellsBefore(Selector spell) implements AmountNode {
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

        @Override
        public String describe(Printer printer) {
            return "the number of spells cast this turn before " + printer.a(spell);
        }
    }

    @SavedAs("effect.Past.TurnNumber")
    public record TurnNumber() implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Now.turnNumber(scope.board());
        }

        @Override
        public String describe(Printer printer) {
            return "the number of the present turn";
        }
    }

    @SavedAs("effect.Past.CommanderCasts")
    public record CommanderCasts() implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Stream.concat(
                            scope.board().all(GameObject.class).stream(), scope.board().library(scope.you()).stream())
                    .flatMap(object -> object.card().each().stream())
                    .filter(card -> card.commander() && card.owner() == scope.you())
                    .mapToInt(commander -> scope.board()
                            .get(CommanderRecord.class, commander.id())
                            .timesCast())
                    .sum();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of times you have cast your commanders from the command zone";
        }
    }

    @SavedAs("effect.Past.First")
    public record First(EventPattern events, Selector subject, boolean together) implements ConditionNode, Checked {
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

        @Override
        public void check(Checker checker) {
            checker.event("the first time");
            checker.components();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            Occurrence event = printer.event(events);
            String same = printer.referents().causedBy(event, () -> printer.a(subject));
            return Claim.of(
                    "this is",
                    "the first time this turn that " + event.happens()
                            + English.when(!same.equals("nothing"), ", counting separately for " + same)
                            + English.when(together, " (simultaneous events being one)"));
        }
    }

    @SavedAs("effect.Past.Resolutions")
    public record Resolutions() implements AmountNode {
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

        @Override
        public String describe(Printer printer) {
            return "the number of times this ability has resolved this turn, this one included";
        }
    }

    /**
     * In the turn's history: what an ability lets you do once a turn was done.
     *
     * @param doer 0 in a saved game that does not say
     */
    @SavedAs("effect.Past.Done")
    public record Done(int source, String key, int instance, int doer) implements Event {
        static Done by(Context context) {
            return new Done(
                    context.source().id(),
                    context.ability().key(),
                    PrintedAbility.instanceOf(context),
                    context.controller());
        }

        boolean covers(Done other) {
            return equals(other) || equals(new Done(other.source, other.key, other.instance, 0));
        }
    }

    /** The mark comes first, so that the action does not trigger its own ability again (603.2h). */
    @SavedAs("effect.Past.Doing")
    public record Doing(Effect effect) implements Wrapper, EffectNode, Checked {
        @Override
        public void perform(Resolution resolution) {
            resolution.then(new MarkDone(), effect);
        }

        @Override
        public void check(Checker checker) {
            checker.visit(effect);
        }

        @Override
        public String describe(Printer printer) {
            return English.lines(new MarkDone().describe(printer), printer.effect(effect));
        }
    }

    @SavedAs("effect.Past.MarkDone")
    public record MarkDone() implements Noting, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.game().remember(List.of(Done.by(resolution.context())));
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().keepOutcome();
            return "this line counts as used this turn";
        }
    }

    @SavedAs("effect.Past.WasDone")
    public record WasDone() implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            Done done = Done.by(scope.context());
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof Done earlier && earlier.covers(done)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("this line has", "been used this turn");
        }
    }

    @SavedAs("effect.Past.FirstDrawOfStep")
    public record FirstDrawOfStep() implements ConditionNode, Checked {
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

        @Override
        public void check(Checker checker) {
            checker.event("the first draw");
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("it is", "that player's first draw of their draw step");
        }
    }

    private PastNodes() {}

    public static boolean fits(EventPattern events, Event event, Scope scope) {
        return event.kind().equals(events.kind()) && events.matches(event, scope);
    }
}
