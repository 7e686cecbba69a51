package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the effect that applies next within a layer, by trying what each would do to the others (613.8). */
final class Dependencies {
    private final PartlyLayeredBoard bench;
    private final Layer layer;
    private final List<Application> waiting;
    private final boolean shortCuts;
    private final Map<Application, PartlyLayeredBoard> trials = new HashMap<>();
    private final Map<Application, List<Integer>> affected = new HashMap<>();
    private final Map<Application, List<Application>> known = new HashMap<>();
    private final Map<Application, Set<Application>> reached = new HashMap<>();

    /**
     * @param waiting the effects not yet applied in this layer, in timestamp order
     * @param shortCuts whether to leave out the trials that could show nothing
     */
    Dependencies(PartlyLayeredBoard bench, Layer layer, List<Application> waiting, boolean shortCuts) {
        this.bench = bench;
        this.layer = layer;
        this.waiting = waiting;
        this.shortCuts = shortCuts;
    }

    /** Whether the earliest effect depends on another. */
    boolean holdUpFirst() {
        return !direct(waiting.get(0)).isEmpty();
    }

    Application next() {
        return waiting.stream().filter(this::ready).findFirst().orElse(waiting.get(0));
    }

    /** An effect waits for those that it depends on, unless they depend on it in turn (613.8b). */
    private boolean ready(Application effect) {
        return reachedFrom(effect).stream().allMatch(other -> reachedFrom(other).contains(effect));
    }

    private Set<Application> reachedFrom(Application effect) {
        return reached.computeIfAbsent(effect, this::follow);
    }

    private Set<Application> follow(Application effect) {
        Set<Application> found = new LinkedHashSet<>();
        Deque<Application> open = new ArrayDeque<>(direct(effect));
        while (!open.isEmpty()) {
            Application next = open.pop();
            if (found.add(next)) {
                open.addAll(direct(next));
            }
        }
        return found;
    }

    private List<Application> direct(Application effect) {
        return effect.settled(bench, layer) ? List.of() : known.computeIfAbsent(effect, this::dependedOn);
    }

    private List<Application> dependedOn(Application effect) {
        boolean defining = effect.effect().behavior().characteristicDefining();
        boolean ignoresGrants = shortCuts && effect.ignoresGrants(bench, layer);
        Application.Prospect now = null;
        List<Application> found = new ArrayList<>(0);
        for (Application other : waiting) {
            if (other.equals(effect)
                    || other.effect().behavior().characteristicDefining() != defining
                    || (ignoresGrants && !other.overridesIn(layer))) {
                continue;
            }
            now = now == null ? effect.prospect(bench, layer) : now;
            if ((!shortCuts || mayDisturb(other, effect, ignoresGrants))
                    && !effect.prospect(trials.computeIfAbsent(other, this::trial), layer)
                            .equals(now)) {
                found.add(other);
            }
        }
        return found;
    }

    /** @param onlyBySource whether all that could be done to the effect is to take its ability away */
    private boolean mayDisturb(Application other, Application effect, boolean onlyBySource) {
        for (int place : affected.computeIfAbsent(other, each -> each.affected(bench, layer))) {
            GameObject object = bench.objects().get(place);
            if (onlyBySource ? object.id() == effect.holder() : effect.heeds(object)) {
                return true;
            }
        }
        return false;
    }

    private PartlyLayeredBoard trial(Application effect) {
        PartlyLayeredBoard copy = bench.copy();
        effect.tryOn(copy, layer);
        return copy;
    }
}
