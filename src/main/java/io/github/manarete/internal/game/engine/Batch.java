package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Memory;
import io.github.manarete.fact.ObjectFact;
import io.github.manarete.fact.event.ControlChange;
import io.github.manarete.fact.event.GameState;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.layers.BaseSize;
import io.github.manarete.internal.game.layers.Layers;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Events that happen at once, on their way through the agenda groups.
 *
 * @param stage the place in {@link Settings#stages()} that it has reached
 * @param open the events that replacement effects may still change
 * @param hand the place among those of the one being replaced, or -1
 * @param reports whether the instruction that proposed it is told the outcome
 * @param waits whether it is to happen {@link AlongWithEntering along with an entering}
 */
@SavedAs("engine.Batch")
public record Batch(int stage, List<Proposal> open, int hand, List<Event> settled, boolean reports, boolean waits)
        implements Task {
    /** Holds the place of an event that was replaced with nothing. */
    static final Event NOTHING = new Nothing();

    @SavedAs("engine.Batch.Nothing")
    record Nothing() implements Event {}

    /** Permanents have entered. Rules find the events that follow at once, before anything triggers (702.131d). */
    public record Entered() {}

    public Batch {
        open = List.copyOf(open);
        settled = List.copyOf(settled);
    }

    public static Batch of(List<? extends Event> events) {
        return new Batch(0, proposals(events, List.of()), -1, List.of(), false, false);
    }

    public static Batch of(Event event) {
        return of(List.of(event));
    }

    /** Events that nothing can replace or stop. */
    public static Batch inevitable(List<Event> events) {
        return new Batch(0, List.of(), -1, events, false, false);
    }

    static Batch forInstruction(List<? extends Event> events, List<AbilityId> applied) {
        return new Batch(0, proposals(events, applied), -1, List.of(), true, false);
    }

    private static List<Proposal> proposals(List<? extends Event> events, List<AbilityId> applied) {
        Proposal[] proposals = new Proposal[events.size()];
        for (int place = 0; place < proposals.length; place++) {
            proposals[place] = new Proposal(events.get(place), applied, false, null);
        }
        return List.of(proposals);
    }

    /** Control and types change in layers, not by events, so the events are made up afterwards for the rules to see. */
    static void announceLayerChanges(TaskContext game, State state, State layered, Layers.@Nullable Result last) {
        if (layered.same(GameObject.class, state)) {
            return;
        }
        List<Event> changes = new ArrayList<>();
        layered.compare(GameObject.class, state, new State.Changes() {
            @Override
            public void added(Fact fact) {}

            @Override
            public void removed(Fact fact) {}

            @Override
            public void replaced(Fact old, Fact fact) {
                GameObject before = (GameObject) old;
                GameObject after = (GameObject) fact;
                if (before.controller() != after.controller()) {
                    changes.add(new ControlChange(after, before.controller()));
                    ControlLoss.of(before, last == null ? state : last.state()).ifPresent(changes::add);
                }
                if (TypeChange.between(before, after) && game.turn().step().combat()) {
                    changes.add(new TypeChange(after));
                }
            }
        });
        if (!changes.isEmpty()) {
            game.later(of(changes));
        }
    }

    @Override
    public void run(TaskContext game) {
        List<Stage> stages = game.get(Settings.class, Fact.ONLY).stages();
        List<Event> events = Proposal.events(open);
        List<Event> along = List.of();
        List<Event> seen = new ArrayList<>();
        for (int place = stage; place < stages.size(); place++) {
            switch (stages.get(place)) {
                case REPLACE -> {
                    boolean waiting = waits || (hand < 0 && reports && AlongWithEntering.awaitedBy(game, events));
                    List<Event> outcome =
                            new ReplacementLoop(game, new Batch(place, open, hand, settled, reports, waiting)).run();
                    if (outcome == null) {
                        return;
                    }
                    if (waiting) {
                        report(game, AlongWithEntering.add(game, outcome));
                        return;
                    }
                    along = AlongWithEntering.release(game, outcome);
                    events = along.isEmpty()
                            ? outcome
                            : Stream.concat(along.stream(), outcome.stream()).toList();
                    if (events.isEmpty()) {
                        return;
                    }
                }
                case LOOK_BACK -> trigger(game, events, along.size(), event -> event.before(game), seen);
                case APPLY -> {
                    rememberBaseSizes(game, events);
                    apply(game, events);
                    Timestamps.order(game, events);
                    PileOrder.arrange(game, events);
                }
                case LAYERS -> refresh(game, events);
                case TRIGGER -> trigger(game, events, along.size(), event -> event.after(game), seen);
            }
        }
        game.observer().happened(events);
        report(game, seen);
    }

    private static void refresh(TaskContext game, List<Event> events) {
        game.refreshCharacteristics();
        for (Event event : events) {
            if (event instanceof ZoneChange move && move.enters()) {
                Entered entered = new Entered();
                List<Event> atOnce =
                        game.consult(AgendaGroup.TURN, List.of(entered)).values(entered, Event.class);
                if (!atOnce.isEmpty()) {
                    apply(game, atOnce);
                    game.refreshCharacteristics();
                    game.observer().happened(atOnce.stream().distinct().toList());
                }
                return;
            }
        }
    }

    private void report(TaskContext game, List<Event> seen) {
        if (reports) {
            List<Event> outcome = new ArrayList<>(seen);
            outcome.removeIf(DamagePrevented.class::isInstance);
            game.amend(Resolving.class, frame -> frame.with(frame.context().withOutcome(outcome), frame.remaining()));
        }
    }

    /** @param foreign how many of the events, at the start, are no part of the instruction's outcome */
    private static void trigger(
            TaskContext game, List<Event> events, int foreign, Function<Event, List<Event>> view, List<Event> seen) {
        List<Event> shown = new ArrayList<>();
        for (int place = 0; place < events.size(); place++) {
            List<Event> views = view.apply(events.get(place));
            shown.addAll(views);
            if (place >= foreign) {
                seen.addAll(views);
            }
        }
        if (!shown.isEmpty()) {
            game.remember(shown);
            shown.add(new GameState());
            Triggers.collect(game, shown);
        }
    }

    private static void rememberBaseSizes(TaskContext game, List<Event> events) {
        List<Memory> memories = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof ZoneChange move && move.leaves()) {
                BaseSize.toRemember(game, game.unmodified(move.object().id()), game.latest(move.object()))
                        .ifPresent(memories::add);
            }
        }
        memories.forEach(game::put);
    }

    /** One at a time, so that new objects get their ids in the order of the events. */
    private static void apply(TaskContext game, List<Event> events) {
        List<Attachment> attachments = game.all(Attachment.class);
        events.forEach(event -> game.consult(AgendaGroup.APPLY, List.of(event)));
        // What leaves together with its host was still attached when that was last known (608.2h).
        for (Attachment attachment : attachments) {
            LastKnown host = game.find(LastKnown.class, attachment.to());
            if (host != null && !host.facts().contains(attachment)) {
                List<ObjectFact> facts = new ArrayList<>(host.facts());
                facts.add(attachment);
                game.put(new LastKnown(host.id(), host.object(), facts, host.successor()));
            }
        }
    }

    Batch paused(List<Proposal> proposals, int place, List<Event> done) {
        return new Batch(stage, proposals, place, done, reports, waits);
    }

    Optional<Event> inHand() {
        return Optional.of(open.get(hand).event()).filter(event -> !event.equals(NOTHING));
    }

    Batch holding(Proposal proposal) {
        List<Proposal> changed = new ArrayList<>(open);
        changed.set(hand, proposal);
        return paused(changed, hand, settled);
    }

    Batch replacingEventInHand(List<? extends Event> events) {
        List<Proposal> changed = new ArrayList<>(open);
        Proposal old = changed.remove(hand);
        changed.addAll(
                hand,
                events.isEmpty()
                        ? List.of(old.of(NOTHING).settle())
                        : events.stream().map(old::replacedBy).toList());
        return paused(changed, hand, settled);
    }
}
