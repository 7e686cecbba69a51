package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.DefaultFactHandle;

/** The abilities that function in a state, and how many fit each of the rules' patterns for one. */
@SuppressWarnings("ReferenceEquality") // States are immutable, so the same instance is the quick test for no change.
final class FunctioningAbilities implements State.Changes {
    private static final int MOST_REMEMBERED = 4_096;

    private final List<List<AlphaNodeFieldConstraint>> gates;
    private final ValueResolver resolver;
    private final int[] fitting;
    private final Map<Integer, List<Ability>> byHolder = new HashMap<>();
    private final Map<Ability, int[]> gatesPassed = new HashMap<>();
    private final Set<Integer> changed = new TreeSet<>();
    private State followed = State.EMPTY;
    private long version;
    private long gatesVersion;

    FunctioningAbilities(List<List<AlphaNodeFieldConstraint>> gates, ValueResolver resolver) {
        this.gates = gates;
        this.resolver = resolver;
        this.fitting = new int[gates.size()];
    }

    void follow(State state) {
        if (state != followed) {
            state.compare(GameObject.class, followed, this);
            state.compare(LastingEffect.class, followed, this);
            followed = state;
        }
    }

    /** It changes whenever the abilities do. */
    long version() {
        return version;
    }

    /** It changes whenever a pattern gains its first fitting ability or loses its last. */
    long gatesVersion() {
        return gatesVersion;
    }

    boolean anyFitsEach(List<Integer> some) {
        for (int place = 0; place < some.size(); place++) {
            if (fitting[some.get(place)] == 0) {
                return false;
            }
        }
        return true;
    }

    /** Tells the abilities of each holder whose abilities have changed since the last call. */
    void takeChanges(BiConsumer<Integer, List<Ability>> listener) {
        if (!changed.isEmpty()) {
            changed.forEach(key -> listener.accept(key, byHolder.getOrDefault(key, List.of())));
            changed.clear();
        }
    }

    @Override
    public void added(Fact fact) {
        List<Ability> functioning = new ArrayList<>();
        if (fact instanceof LastingEffect lasting) {
            functioning.add(lasting.ability());
        } else if (fact instanceof GameObject object) {
            for (int index = 0; index < object.abilities().size(); index++) {
                if (object.abilities().get(index).zones().contains(object.zone())) {
                    functioning.add(Ability.of(object, index));
                }
            }
        }
        set(fact, functioning);
    }

    @Override
    public void replaced(Fact old, Fact fact) {
        added(fact);
    }

    @Override
    public void removed(Fact fact) {
        set(fact, List.of());
    }

    private void set(Fact holder, List<Ability> now) {
        // Two lines of play may use one id, the one for an object and the other for an effect.
        int key = holder instanceof LastingEffect ? -holder.id() : holder.id();
        List<Ability> before = byHolder.getOrDefault(key, List.of());
        if (!before.equals(now)) {
            count(now, 1);
            count(before, -1);
            changed.add(key);
            version++;
            if (now.isEmpty()) {
                byHolder.remove(key);
            } else {
                byHolder.put(key, now);
            }
        }
    }

    private void count(List<Ability> abilities, int step) {
        if (gatesPassed.size() > MOST_REMEMBERED) {
            gatesPassed.clear();
        }
        for (Ability ability : abilities) {
            for (int gate : gatesPassed.computeIfAbsent(ability, this::passed)) {
                if (fitting[gate] == 0 || fitting[gate] + step == 0) {
                    gatesVersion++;
                }
                fitting[gate] += step;
            }
        }
    }

    private int[] passed(Ability ability) {
        DefaultFactHandle handle = new DefaultFactHandle(0, ability);
        return IntStream.range(0, gates.size())
                .filter(gate -> {
                    for (AlphaNodeFieldConstraint test : gates.get(gate)) {
                        if (!test.isAllowed(handle, resolver)) {
                            return false;
                        }
                    }
                    return true;
                })
                .toArray();
    }
}
