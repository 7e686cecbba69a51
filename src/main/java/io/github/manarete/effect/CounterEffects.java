package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Targets;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be done with counters beyond putting and removing so many of one kind (122). */
public final class CounterEffects {
    static final String PLUS = "+1/+1";
    static final String MINUS = "-1/-1";

    /** The kind of counter that the symbol {E} stands for (107.14). */
    public static final String ENERGY = "energy";

    @SavedAs("effect.CounterEffects.Proliferate")
    private record Proliferate() implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Entity> holders = resolution.entities(Selectors.both(Selectors.players(), Selectors.all())).stream()
                    .filter(holder ->
                            !resolution.driver().counters(holder.id()).piles().isEmpty())
                    .toList();
            resolution.happen(
                    resolution
                            .ask(resolution.you())
                            .choose("what gets more counters", holders, 0, holders.size())
                            .stream()
                            .flatMap(holder -> piles(resolution, holder, null)
                                    .map(pile -> put(resolution, holder, pile.kind(), 1)))
                            .toList());
        }
    }

    @SavedAs("effect.CounterEffects.Twice")
    private record Twice(Selector holders, @Nullable String kind) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.entities(holders).stream()
                    .flatMap(holder -> piles(resolution, holder, kind)
                            .map(pile -> put(resolution, holder, pile.kind(), pile.count())))
                    .toList());
        }
    }

    @SavedAs("effect.CounterEffects.RemoveAll")
    private record RemoveAll(Selector holders, @Nullable String kind) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.entities(holders).stream()
                    .flatMap(holder -> piles(resolution, holder, kind)
                            .map(pile -> new RemoveCounters(holder, pile.kind(), pile.count())))
                    .toList());
        }
    }

    /** Nothing moves unless it can both leave the one and be put on the other (122.5). */
    @SavedAs("effect.CounterEffects.Move")
    private record Move(
            Selector from, Selector to, @Nullable String kind, Amount most) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Event> events = new ArrayList<>();
            List<Entity> givers = resolution.entities(from);
            for (Entity taker : resolution.entities(to).stream().limit(1).toList()) {
                givers.stream()
                        .filter(giver -> giver.id() != taker.id())
                        .forEach(giver -> piles(resolution, giver, kind).forEach(pile -> {
                            PutCounters put = put(
                                    resolution, taker, pile.kind(), Math.min(pile.count(), resolution.amount(most)));
                            if (resolution
                                    .driver()
                                    .consult(AgendaGroup.REPLACE, List.of(put))
                                    .refusals(put)
                                    .isEmpty()) {
                                events.addAll(List.of(new RemoveCounters(giver, pile.kind(), put.amount()), put));
                            }
                        }));
            }
            resolution.happen(events);
        }
    }

    @SavedAs("effect.CounterEffects.Inherit")
    private record Inherit(Selector from, Selector to) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<Counters.Pile> piles = from.select(resolution.scope()).stream()
                    .flatMap(giver -> piles(resolution, giver, null))
                    .toList();
            resolution.happen(resolution.entities(to).stream()
                    .flatMap(taker -> piles.stream().map(pile -> put(resolution, taker, pile.kind(), pile.count())))
                    .toList());
        }
    }

    @SavedAs("effect.CounterEffects.Distribute")
    private record Distribute(int word, String kind) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Targets targets = resolution.context().targets().get(word - 1);
            resolution.happen(resolution.entities(Selectors.targeted(word)).stream()
                    .map(target -> put(
                            resolution,
                            target,
                            kind,
                            targets.shares().get(targets.ids().indexOf(target.id()))))
                    .toList());
        }
    }

    @SavedAs("effect.CounterEffects.RemoveOne")
    private record RemoveOne(Selector holders) implements Instruction {
        @Override
        public int timesPossible(Scope scope) {
            return holders.select(scope).stream()
                    .filter(scope.board()::exists)
                    .flatMap(holder -> scope.board().counters(holder.id()).piles().stream())
                    .mapToInt(Counters.Pile::count)
                    .sum();
        }

        @Override
        public void perform(Resolution resolution) {
            List<Event> events = new ArrayList<>();
            for (Entity holder : resolution.entities(holders)) {
                List<String> kinds =
                        piles(resolution, holder, null).map(Counters.Pile::kind).toList();
                if (!kinds.isEmpty()) {
                    events.add(new RemoveCounters(
                            holder, resolution.ask(resolution.you()).word("the kind of counter", kinds), 1));
                }
            }
            resolution.happen(events);
        }
    }

    @SavedAs("effect.CounterEffects.Changing")
    private record Changing(
            String kind, Selector holders, @Nullable String counter) implements EventPattern {
        @Override
        public boolean matches(Event event, Scope scope) {
            if (event instanceof PutCounters put) {
                return fits(put.recipient(), put.counter(), scope);
            }
            return event instanceof RemoveCounters removal && fits(removal.holder(), removal.counter(), scope);
        }

        private boolean fits(Entity holder, String its, Scope scope) {
            return (counter == null || counter.equals(its)) && holders.includes(holder, scope);
        }
    }

    private CounterEffects() {}

    /** Rule 701.34a. */
    public static Effect proliferate() {
        return KeywordActions.announced("proliferate", new Proliferate());
    }

    /** Rule 701.10e. A null kind is each kind. */
    public static Effect doubleCounters(Selector holders, @Nullable String kind) {
        return new Twice(holders, kind);
    }

    /** A null kind is each kind. */
    public static Effect removeAllCounters(Selector holders, @Nullable String kind) {
        return new RemoveAll(holders, kind);
    }

    /** Removes one counter, of a kind that you choose, from each of these. */
    public static Effect removeACounter(Selector holders) {
        return new RemoveOne(holders);
    }

    /** Moves at most so many counters of a kind; a null kind is each kind. */
    public static Effect moveCounters(Selector from, Selector to, @Nullable String kind, Amount most) {
        return new Move(from, to, kind, most);
    }

    /** Puts the counters that one object has, or last had, on others as well (122.8). */
    public static Effect putItsCounters(Selector from, Selector to) {
        return new Inherit(from, to);
    }

    /** Puts the counters that were divided among the targets of the Nth word "target". */
    public static Effect distributeCounters(int word, String kind) {
        return new Distribute(word, kind);
    }

    /** Counters of a kind, or with null of any, are or would be put on one of these. */
    static EventPattern countersPutOn(Selector holders, @Nullable String kind) {
        return new Changing(PutCounters.class.getSimpleName(), holders, kind);
    }

    /** Counters of a kind, or with null of any, are removed from one of these. */
    static EventPattern countersRemovedFrom(Selector holders, @Nullable String kind) {
        return new Changing(RemoveCounters.class.getSimpleName(), holders, kind);
    }

    /** Whether these have, or last had, at least so many counters of a kind. */
    public static Condition hasCounters(Selector holders, String kind, int least) {
        return Conditions.atLeast(Amounts.countersOn(holders, kind), Amounts.number(least));
    }

    /** The ability of a player who has rad counters (728.1). */
    public static AbilityDefinition radiation() {
        Selector you = Selectors.you();
        Amount nonland = Amounts.notedNumber("rad");
        return Abilities.triggered(
                "Rad counters",
                ZoneEffects.mill(you, Amounts.countersOn(you, "rad")),
                Flow.noteNumber(
                        "rad", Amounts.numberOf(Selectors.only(Selectors.those(), Filters.non(Filters.land())))),
                LifeEffects.loseLife(you, nonland),
                PermanentEffects.removeCounters(you, "rad", nonland));
    }

    private static Stream<Counters.Pile> piles(Resolution resolution, Entity holder, @Nullable String kind) {
        return resolution.driver().counters(holder.id()).piles().stream()
                .filter(pile -> kind == null || pile.kind().equals(kind));
    }

    private static PutCounters put(Resolution resolution, Entity holder, String kind, int count) {
        return new PutCounters(holder, kind, count, resolution.you(), true);
    }

    /** Moves one counter, of a kind that you choose (122.5). */
    public static Effect moveACounter(Selector from, Selector to) {
        return new MoveOne(from, to);
    }

    @SavedAs("effect.CounterEffects.MoveOne")
    private record MoveOne(Selector from, Selector to) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            List<String> kinds = resolution.entities(from).stream()
                    .flatMap(holder -> resolution.driver().counters(holder.id()).piles().stream())
                    .map(Counters.Pile::kind)
                    .distinct()
                    .sorted()
                    .toList();
            if (!kinds.isEmpty()) {
                resolution.then(moveCounters(
                        from, to, resolution.ask(resolution.you()).word("kind of counter", kinds), Amounts.number(1)));
            }
        }
    }
}
