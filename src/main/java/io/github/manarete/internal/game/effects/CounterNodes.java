package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Targets;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.PutCounters;
import io.github.manarete.fact.event.RemoveCounters;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.EventNode;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proliferating, doubling, moving and distributing counters. */
public final class CounterNodes {
    @SavedAs("effect.CounterEffects.Proliferate")
    public record Proliferate() implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            List<Entity> holders = resolution
                    .entities(new SelectorNodes.Union(List.of(
                            new SelectorNodes.Players(FilterNodes.ANYTHING),
                            new SelectorNodes.InZone(Zone.BATTLEFIELD, FilterNodes.ANYTHING))))
                    .stream()
                    .filter(holder ->
                            !resolution.game().counters(holder.id()).piles().isEmpty())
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

        @Override
        public String describe(Printer printer) {
            return "you choose any number of permanents and players, and give each one more counter of each kind that it has";
        }
    }

    @SavedAs("effect.CounterEffects.Twice")
    public record Twice(
            @Expects(Expects.Sort.EXISTING_THINGS) Selector holders,
            @Nullable String kind) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.entities(holders).stream()
                    .flatMap(holder -> piles(resolution, holder, kind)
                            .map(pile -> put(resolution, holder, pile.kind(), pile.count())))
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            return "double the " + counters(kind) + " on " + printer.each(holders);
        }
    }

    @SavedAs("effect.CounterEffects.RemoveAll")
    public record RemoveAll(
            @Expects(Expects.Sort.EXISTING_THINGS) Selector holders,
            @Nullable String kind) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.entities(holders).stream()
                    .flatMap(holder -> piles(resolution, holder, kind)
                            .map(pile -> new RemoveCounters(holder, pile.kind(), pile.count())))
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            return "remove all the " + counters(kind) + " from " + printer.every(holders);
        }
    }

    /** You pick counters one by one, and those are then removed at once. */
    @SavedAs("effect.CounterEffects.RemoveUpTo")
    public record RemoveUpTo(
            @Expects(Expects.Sort.EXISTING_THINGS) Selector holders, Amount most) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            List<Event> events = new ArrayList<>();
            for (Entity holder : resolution.entities(holders)) {
                Map<String, Integer> picked = new LinkedHashMap<>();
                for (int left = resolution.amount(most); left > 0; left--) {
                    List<String> kinds = piles(resolution, holder, null)
                            .filter(pile -> pile.count() > picked.getOrDefault(pile.kind(), 0))
                            .map(Counters.Pile::kind)
                            .toList();
                    if (resolution.ask(resolution.you()).may("remove a counter", !kinds.isEmpty())) {
                        picked.merge(
                                resolution.ask(resolution.you()).word("the kind of counter", kinds), 1, Integer::sum);
                    }
                }
                picked.forEach((kind, count) -> events.add(new RemoveCounters(holder, kind, count)));
            }
            resolution.happen(events);
        }

        @Override
        public String describe(Printer printer) {
            return "remove up to " + printer.count(most, "counter") + " of your choice from " + printer.each(holders);
        }
    }

    /** Nothing moves unless it can both leave the one and be put on the other (122.5). */
    @SavedAs("effect.CounterEffects.Move")
    public record Move(
            @Expects(Expects.Sort.EXISTING_THINGS) Selector from,
            @Expects(Expects.Sort.EXISTING_THINGS) Selector to,
            @Nullable String kind,
            Amount most)
            implements Instruction, EffectNode {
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
                            if (resolution.game().canHappen(put)) {
                                events.addAll(List.of(new RemoveCounters(giver, pile.kind(), put.amount()), put));
                            }
                        }));
            }
            resolution.happen(events);
        }

        @Override
        public String describe(Printer printer) {
            return "move " + (most.equals(new Amount.Fixed(Integer.MAX_VALUE)) ? "all" : printer.number(most))
                    + " of the " + counters(kind) + " from " + printer.each(from) + " onto " + printer.a(to);
        }
    }

    @SavedAs("effect.CounterEffects.Inherit")
    public record Inherit(
            Selector from,
            @Expects(Expects.Sort.EXISTING_THINGS) Selector to) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            List<Counters.Pile> piles = from.select(resolution.scope()).stream()
                    .flatMap(giver -> piles(resolution, giver, null))
                    .toList();
            resolution.happen(resolution.entities(to).stream()
                    .flatMap(taker -> piles.stream().map(pile -> put(resolution, taker, pile.kind(), pile.count())))
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            return "put the same counters as are on " + printer.every(from) + " on " + printer.each(to);
        }
    }

    @SavedAs("effect.CounterEffects.Distribute")
    public record Distribute(int word, String kind) implements Instruction, EffectNode, Checked {
        @Override
        public void perform(Resolution resolution) {
            Targets targets = resolution.context().targets().get(word - 1);
            resolution.happen(resolution.entities(new ReferenceNodes.OfTargetWord(word)).stream()
                    .map(target -> put(
                            resolution,
                            target,
                            kind,
                            targets.shares().get(targets.ids().indexOf(target.id()))))
                    .toList());
        }

        @Override
        public void check(Checker checker) {
            checker.target(word);
        }

        @Override
        public String describe(Printer printer) {
            return "put " + kind + " counters on "
                    + printer.referents().target(word).all() + ", as they were divided";
        }
    }

    @SavedAs("effect.CounterEffects.RemoveOne")
    public record RemoveOne(
            @Expects(Expects.Sort.EXISTING_THINGS) Selector holders) implements Instruction, EffectNode {
        @Override
        public int timesPossible(Scope scope) {
            return Saturating.sum(holders.select(scope).stream()
                    .filter(scope.board()::exists)
                    .flatMap(holder -> scope.board().counters(holder.id()).piles().stream())
                    .mapToInt(Counters.Pile::count));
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

        @Override
        public String describe(Printer printer) {
            return "remove 1 counter of a kind that you choose from " + printer.each(holders);
        }
    }

    @SavedAs("effect.CounterEffects.Changing")
    public record Changing(
            String kind, Selector holders, @Nullable String counter) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            return EventKinds.counters(kind, counter, printer.participant(holders));
        }
    }

    @SavedAs("effect.CounterEffects.MoveOne")
    public record MoveOne(
            @Expects(Expects.Sort.EXISTING_THINGS) Selector from,
            @Expects(Expects.Sort.EXISTING_THINGS) Selector to) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            List<String> kinds = resolution.entities(from).stream()
                    .flatMap(holder -> resolution.game().counters(holder.id()).piles().stream())
                    .map(Counters.Pile::kind)
                    .distinct()
                    .sorted()
                    .toList();
            if (!kinds.isEmpty()) {
                resolution.then(new Move(
                        from,
                        to,
                        resolution.ask(resolution.you()).word("kind of counter", kinds),
                        new Amount.Fixed(1)));
            }
        }

        @Override
        public String describe(Printer printer) {
            return "move 1 counter of a kind that you choose from " + printer.each(from) + " onto " + printer.a(to);
        }
    }

    private CounterNodes() {}

    private static Stream<Counters.Pile> piles(Resolution resolution, Entity holder, @Nullable String kind) {
        return resolution.game().counters(holder.id()).piles().stream()
                .filter(pile -> kind == null || pile.kind().equals(kind));
    }

    private static PutCounters put(Resolution resolution, Entity holder, String kind, int count) {
        return new PutCounters(holder, kind, count, resolution.you(), true);
    }

    private static String counters(@Nullable String kind) {
        return kind == null ? "counters of each kind" : kind + " counters";
    }
}
