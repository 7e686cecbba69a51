package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where all the continuous effects of a game come from. It is immutable. */
final class Origins {
    private final List<Origin> ofRules;
    private final List<Origin> lasting;
    private final List<Origin> ofObjects;
    private final long tables;
    private final List<ContinuousEffect> everywhere = new ArrayList<>(0);

    /** Made when it is first needed. Threads may race to do so, since each makes the same immutable list. */
    private @Nullable List<ContinuousEffect> inForce;

    /** Those of rules are in the order of the findings, and the others in that of their ids. */
    Origins(List<Origin> ofRules, List<Origin> lasting, List<Origin> ofObjects) {
        this.ofRules = ofRules;
        this.lasting = lasting;
        this.ofObjects = ofObjects;
        long read = 0;
        for (int place = 0; place < size(); place++) {
            read |= get(place).read().tables();
        }
        this.tables = read;
        forEachInForce(effect -> {
            if (effect.behavior().affected() instanceof Everywhere) {
                everywhere.add(effect);
            }
        });
    }

    List<Origin> ofRules() {
        return ofRules;
    }

    List<Origin> lasting() {
        return lasting;
    }

    List<Origin> ofObjects() {
        return ofObjects;
    }

    int size() {
        return ofRules.size() + lasting.size() + ofObjects.size();
    }

    Origin get(int place) {
        int later = place - ofRules.size();
        if (later < 0) {
            return ofRules.get(place);
        }
        return later < lasting.size() ? lasting.get(later) : ofObjects.get(later - lasting.size());
    }

    /** The tables that they read, other than that of objects. */
    long tables() {
        return tables;
    }

    /** Whether all that they read, other than objects, is the same in a later state. */
    boolean holdFor(State earlier, State later) {
        for (int place = later.same(tables, earlier) ? size() : 0; place < size(); place++) {
            if (!get(place).read().allHoldFor(earlier, later)) {
                return false;
            }
        }
        return true;
    }

    /** Whether one of them read this object, or all the objects of its zone. */
    boolean read(GameObject object) {
        for (int place = 0; place < size(); place++) {
            if (get(place).read().objects().contains(object)) {
                return true;
            }
        }
        return false;
    }

    List<ContinuousEffect> inForce() {
        List<ContinuousEffect> effects = inForce;
        if (effects == null) {
            List<ContinuousEffect> found = new ArrayList<>(size());
            forEachInForce(found::add);
            effects = List.copyOf(found);
            inForce = effects;
        }
        return effects;
    }

    /** The effects in force that reach into libraries. */
    List<ContinuousEffect> everywhere() {
        return everywhere;
    }

    private void forEachInForce(Consumer<ContinuousEffect> action) {
        ofRules.forEach(origin -> action.accept(origin.given()));
        lasting.forEach(origin -> action.accept(origin.given()));
        ofObjects.forEach(origin -> origin.own().forEach(action));
        ofObjects.forEach(origin -> origin.granted().forEach(action));
    }
}
