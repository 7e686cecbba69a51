package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.model.check.CompilerVariables;
import io.github.manarete.internal.model.check.Dataflow;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search behind rule 106.7. The rules of the {@code mana} group say which abilities count and what counts as their
 * mana. This resolves those abilities in imagination, under the real replacement rules in every order, and takes the
 * least fixed point where permanents refer to each other.
 */
public final class CouldProduce {
    /** What could this permanent produce? Rules answer with the abilities to imagine. */
    public record Inquiry(GameObject permanent) {}

    /** This would happen if that ability resolved. Rules answer with types of mana. */
    public record Imagined(AbilityId ability, AddMana event) {}

    /** The name of the note that marks the resolution of an ability that taps its source for mana. */
    public static final String TAPPED_FOR_MANA = "tapped for mana";

    private final Driver driver;
    private final Map<Integer, List<ManaType>> known = new LinkedHashMap<>();
    private State knownFor = State.EMPTY;
    private long read;
    private boolean searching;
    private boolean retracing;
    private int references;

    CouldProduce(Driver driver) {
        this.driver = driver;
    }

    /**
     * The context in which an ability resolves, which notes whether that is tapping for mana (106.12). It may be
     * imagined with its cost unpaid (106.7), so what the cost would set is empty to begin with.
     */
    public static Context resolving(Context context, Behavior behavior) {
        if (!(behavior instanceof Behavior.Activated activated)) {
            return context;
        }
        Context known = context;
        for (String name : activated.cost().others().isEmpty() ? Set.<String>of() : Dataflow.set(activated.cost())) {
            if (CompilerVariables.includes(name) && known.notes().find(name).isEmpty()) {
                known = known.with(new Note.Things(name, List.of()));
            }
        }
        return activated.manaAbility() && activated.cost().tap()
                ? known.with(new Note.Quantity(TAPPED_FOR_MANA, 1))
                : known;
    }

    @SuppressWarnings("ReferenceEquality") // Every change makes a new state.
    List<ManaType> of(int permanent) {
        if (searching) {
            // Until a later round shows more, a permanent that is asked about in turn makes nothing.
            references++;
            // So nothing that is worked out from this answer may be kept.
            driver.reads().add(Reads.UNREPEATABLE);
            return known.computeIfAbsent(permanent, id -> List.of());
        }
        if (!driver.takesShortCuts()) {
            driver.observer().askedWhatItCouldProduce(permanent, this);
        }
        if (knownFor != driver.state && !(driver.takesShortCuts() && driver.reads.same(read, knownFor, driver.state))) {
            known.clear();
            read = 0;
        }
        if (!known.containsKey(permanent)) {
            long earlier = read;
            forget();
            known.put(permanent, List.of());
            long outer = driver.reads.begin();
            try {
                search();
            } finally {
                earlier |= driver.reads.endUndone(outer);
            }
            knownFor = driver.state;
            read = earlier;
        }
        driver.reads.add(read);
        return known.getOrDefault(permanent, List.of());
    }

    /** Searches afresh for what a permanent could produce, before an observer who is told of all that is imagined. */
    public void retrace(int permanent, Observer observer) {
        forget();
        known.clear();
        known.put(permanent, List.of());
        driver.imagine(() -> {
            driver.observe(observer);
            retracing = true;
            try {
                search();
            } finally {
                retracing = false;
            }
            return known;
        });
        knownFor = driver.state;
    }

    /** Until a search has ended, what is known holds for no state. */
    private void forget() {
        knownFor = State.EMPTY;
        read = Reads.ALL_TABLES | Reads.UNREPEATABLE;
    }

    private void search() {
        searching = true;
        try {
            Set<Integer> settled = new HashSet<>();
            for (Map<Integer, List<ManaType>> before = Map.of(); !before.equals(known); ) {
                before = new LinkedHashMap<>(known);
                before.forEach((permanent, types) -> {
                    if (settled.contains(permanent)) {
                        return;
                    }
                    int earlier = references;
                    known.put(
                            permanent,
                            Stream.concat(types.stream(), imagine(permanent).stream())
                                    .distinct()
                                    .sorted()
                                    .toList());
                    // One that refers to no other makes the same in every round.
                    if (references == earlier && !retracing) {
                        settled.add(permanent);
                    }
                });
            }
        } finally {
            searching = false;
        }
    }

    private List<ManaType> imagine(int permanent) {
        if (!(driver.entity(permanent) instanceof GameObject object)) {
            return List.of();
        }
        Inquiry inquiry = new Inquiry(object);
        Set<Imagined> outcomes = new LinkedHashSet<>();
        int past = driver.happened();
        for (Ability found : driver.consult(AgendaGroup.MANA, List.of(inquiry)).values(inquiry, Ability.class)) {
            AbilityId ability = found.id();
            Context context = resolving(Context.of(object, object.controller(), ability), found.behavior());
            List<AddMana> plain = retracing
                    ? List.of()
                    : OnlyAddsMana.proposals(driver, context, found.behavior().effect());
            List<AddMana> made = plain.isEmpty() ? null : replaced(plain);
            if (made != null) {
                made.forEach(event -> outcomes.add(new Imagined(ability, event)));
                continue;
            }
            driver.explore(Resolving.of(context, found.behavior().effect()), path -> {
                manaAddedSince(driver, past).forEach(event -> outcomes.add(new Imagined(ability, event)));
                return false;
            });
        }
        Findings findings = driver.consult(AgendaGroup.MANA, List.copyOf(outcomes));
        return outcomes.stream()
                .flatMap(outcome -> findings.values(outcome, ManaType.class).stream())
                .toList();
    }

    /** All that replacement effects can make of these events; or null if they must be played out. */
    private @Nullable List<AddMana> replaced(List<AddMana> events) {
        if (driver.consult(AgendaGroup.REPLACE, events).isEmpty()) {
            return events;
        }
        List<AddMana> all = new ArrayList<>();
        for (AddMana event : events) {
            List<AddMana> outcomes = ManaOrders.outcomes(driver, event);
            if (outcomes == null) {
                return null;
            }
            all.addAll(outcomes);
        }
        return all;
    }

    /** The mana added since the turn's history was this long. */
    public static List<AddMana> manaAddedSince(Imagination driver, int past) {
        List<AddMana> added = new ArrayList<>();
        for (Event happened : driver.since(past)) {
            if (happened instanceof AddMana event) {
                added.add(0, event);
            }
        }
        return added;
    }
}
