package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.internal.model.state.ChangedParts;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The abilities that function in a state, and how many pass each of the rules' gates for one. */
@SuppressWarnings("ReferenceEquality") // States are immutable, so the same instance is the quick test for no change.
final class FunctioningAbilities implements State.Changes, ChangedParts.Classifier {
    private static final int MOST_SEEN = 1_024;

    private final AbilityGates gates;
    private final int[] passing;
    private final Map<JoinKey, Joinable> byKey = new HashMap<>();
    private final Function<String, Object> globals;
    private final Map<Integer, Held> byHolder = new HashMap<>();
    /** Imagined play takes the same objects away and brings them back again and again. */
    private final Map<Fact, Held> seen = new IdentityHashMap<>();

    private final Set<Integer> changed = new TreeSet<>();
    private State followed = State.EMPTY;
    private final long[] gatesVersions = new long[Long.SIZE];
    private boolean toldAll;

    /**
     * The abilities of an object or effect, each with the gates that it passes.
     *
     * @param groups those that the gates belong to, as {@link Reads} has them
     * @param parts the other parts of the game that the holder belongs to
     */
    private record Held(List<Ability> abilities, List<List<Gate>> passed, long groups, long parts) {
        static final Held NONE = new Held(List.of(), List.of(), 0, 0);

        /** Those that some rule has a pattern for. */
        List<Ability> wanted() {
            List<Ability> wanted = new ArrayList<>(0);
            for (int place = 0; place < abilities.size(); place++) {
                if (!passed.get(place).isEmpty()) {
                    wanted.add(abilities.get(place));
                }
            }
            return wanted;
        }
    }

    private record JoinKey(Join join, @Nullable Object value) {}

    FunctioningAbilities(AbilityGates gates, int count, Function<String, Object> globals) {
        this.globals = globals;
        this.gates = gates;
        this.passing = new int[count];
    }

    void follow(State state) {
        if (state != followed) {
            state.compare(GameObject.class, followed, this);
            state.compare(LastingEffect.class, followed, this);
            followed = state;
        }
    }

    /** It changes whenever a gate of this {@linkplain Gate#group group} gains its first ability or loses its last. */
    long gatesVersion(long group) {
        return gatesVersions[Long.numberOfTrailingZeros(group)];
    }

    boolean anyPassesEach(List<Gate> some) {
        for (int place = 0; place < some.size(); place++) {
            if (passing[some.get(place).number()] == 0) {
                return false;
            }
        }
        return true;
    }

    boolean anyJoins(Join join, Object subject) {
        Joinable alike = byKey.get(new JoinKey(join, join.keyOfSubject(subject)));
        return alike != null && join.mayJoin(subject, alike, globals);
    }

    /**
     * Tells the abilities of each holder whose abilities have changed since the last call.
     *
     * @param all whether to include those that no rule has a pattern for
     */
    void takeChanges(boolean all, BiConsumer<Integer, List<Ability>> listener) {
        if (all != toldAll) {
            changed.addAll(byHolder.keySet());
            toldAll = all;
        }
        if (!changed.isEmpty()) {
            for (Integer key : changed) {
                Held held = byHolder.getOrDefault(key, Held.NONE);
                listener.accept(key, all ? held.abilities() : held.wanted());
            }
            changed.clear();
        }
    }

    @Override
    public long changed(@Nullable Fact old, @Nullable Fact fact) {
        Held before = old == null ? Held.NONE : held(old);
        Held now = fact == null ? Held.NONE : held(fact);
        long groups = before.groups() | now.groups();
        return before.parts() | now.parts() | (groups == 0 || before.abilities().equals(now.abilities()) ? 0 : groups);
    }

    private Held held(Fact holder) {
        Held held = seen.get(holder);
        if (held == null) {
            held = heldBy(holder);
            if (seen.size() == MOST_SEEN) {
                seen.clear();
            }
            seen.put(holder, held);
        }
        return held;
    }

    private Held heldBy(Fact holder) {
        List<Ability> functioning = new ArrayList<>(0);
        long parts = 0;
        if (holder instanceof LastingEffect lasting) {
            functioning.add(lasting.ability());
        } else if (holder instanceof GameObject object) {
            parts = Reads.objectsIn(object.zone()) | (Reads.isManaSource(object) ? Reads.MANA_SOURCES : 0);
            for (int index = 0; index < object.abilities().size(); index++) {
                if (object.abilities().get(index).zones().contains(object.zone())) {
                    functioning.add(Ability.of(object, index));
                }
            }
        }
        List<List<Gate>> passed = new ArrayList<>(functioning.size());
        long groups = 0;
        for (Ability ability : functioning) {
            List<Gate> some = gates.passedBy(ability);
            passed.add(some);
            for (Gate gate : some) {
                groups |= gate.group();
            }
        }
        return new Held(functioning, passed, groups, parts);
    }

    @Override
    public void added(Fact fact) {
        set(fact, held(fact));
    }

    @Override
    public void replaced(Fact old, Fact fact) {
        added(fact);
    }

    @Override
    public void removed(Fact fact) {
        set(fact, Held.NONE);
    }

    private void set(Fact holder, Held now) {
        // Two lines of play may use one id, the one for an object and the other for an effect.
        int key = holder instanceof LastingEffect ? -holder.id() : holder.id();
        Held before = byHolder.getOrDefault(key, Held.NONE);
        if (before.abilities().equals(now.abilities())) {
            return;
        }

        if (count(now, 1) + count(before, -1) > 0 || toldAll) {
            changed.add(key);
        }
        if (now.abilities().isEmpty()) {
            byHolder.remove(key);
        } else {
            byHolder.put(key, now);
        }
    }

    /** Returns how many gates were passed. */
    private int count(Held held, int step) {
        int passed = 0;
        for (int place = 0; place < held.abilities().size(); place++) {
            for (Gate gate : held.passed().get(place)) {
                if (passing[gate.number()] == 0 || passing[gate.number()] + step == 0) {
                    gatesVersions[Long.numberOfTrailingZeros(gate.group())]++;
                }
                passing[gate.number()] += step;
                passed++;
                for (Join join : gate.joins()) {
                    file(join, held.abilities().get(place), step > 0);
                }
            }
        }
        return passed;
    }

    private void file(Join join, Ability ability, boolean adding) {
        JoinKey key = new JoinKey(join, join.keyOfAbility(ability));
        Joinable alike = byKey.computeIfAbsent(key, any -> new Joinable());
        if (adding) {
            alike.add(ability);
            return;
        }
        alike.remove(ability);
        if (alike.abilities().isEmpty()) {
            byKey.remove(key);
        }
    }
}
