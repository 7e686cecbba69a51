package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.model.state.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out the objects outside the libraries and sideboards. After a change, only the <em>dirty</em> ones need that:
 * those that changed, and those within reach of a <em>stale</em> {@link Origin}, which is one that has come or gone, is
 * itself dirty, or read something that is. They go on a bench with the sources of the effects that reach them. That
 * keeps the order of effects only where none depends on another (613.8), so elsewhere every object is worked out.
 */
@SuppressWarnings("ReferenceEquality") // Facts are immutable, so the same instance is the quick test for no change.
final class LayerUpdate {
    private static final int SIZE = Application.bit(Layer.MODIFY_POWER);

    private final State state;
    private final Board game;
    private final Glossary glossary;
    private final List<ContinuousEffect> ruleEffects;
    private final Region dirty = new Region();
    private final Set<Origin> stale = Collections.newSetFromMap(new IdentityHashMap<>(4));

    /** A mask of the layers of the stale origins. */
    private int staleLayers;

    /**
     * @param unmodified the objects whose power or toughness is modified, with their base power and toughness
     * @param dependent a mask of the layers in which an effect depends on another
     */
    record Outcome(State state, Origins origins, Table<GameObject> unmodified, int dependent) {}

    LayerUpdate(State state, Board game, Glossary glossary, List<ContinuousEffect> ruleEffects) {
        this.state = state;
        this.game = game;
        this.glossary = glossary;
        this.ruleEffects = ruleEffects;
    }

    /** Works out every object. */
    Outcome afresh(boolean shortCuts) {
        List<Origin> ofRules =
                ruleEffects.stream().map(effect -> new Origin(0, effect)).toList();
        List<Origin> lasting = new ArrayList<>();
        state.all(LastingEffect.class).forEach(effect -> addOrigin(effect, lasting));
        List<GameObject> current = state.all(GameObject.class);
        Region all = new Region();
        all.add((Zone) null);
        PartlyLayeredBoard bench = PartlyLayeredBoard.of(game, printed(current), all);
        LayerPass pass = new LayerPass(bench, glossary, shortCuts);
        ofRules.forEach(origin -> pass.add(origin.given(), origin));
        lasting.forEach(origin -> pass.add(origin.given(), origin));
        List<GameObject> objects = pass.run();
        List<Origin> ofObjects = new ArrayList<>();
        List<GameObject> unmodified = new ArrayList<>();
        List<GameObject> changed = new ArrayList<>();
        int place = 0;
        for (GameObject old : current) {
            Optional.ofNullable(pass.origin(place)).ifPresent(ofObjects::add);
            if (bench.unmodified(place) != objects.get(place)) {
                unmodified.add(bench.unmodified(place));
            }
            if (!objects.get(place).equals(old)) {
                changed.add(objects.get(place));
            }
            place++;
        }
        return new Outcome(
                with(changed),
                new Origins(ofRules, lasting, ofObjects),
                Table.of(GameObject.class, unmodified),
                pass.dependent());
    }

    /** Works out what has changed since an earlier outcome. */
    Outcome from(Outcome earlier) {
        Origins old = earlier.origins();
        state.compare(GameObject.class, earlier.state(), (EachChange) fact -> dirty.add((GameObject) fact));
        List<Origin> ofRules = ofRules(old.ofRules());
        List<Origin> lasting = lasting(old.lasting(), earlier.state());
        Origins origins = ofRules == old.ofRules() && lasting == old.lasting()
                ? old
                : new Origins(ofRules, lasting, old.ofObjects());
        findStaleReads(origins, earlier.state());
        boolean onlyNew = dirty.isEmpty() && ofRules == old.ofRules();
        List<Origin> changed = List.copyOf(stale);
        changed.forEach(this::spoil);
        spread(origins);
        if (onlyNew && appliesLast(old, origins)) {
            return applyLast(earlier, origins);
        }
        Region wanted = new Region();
        while ((staleLayers & earlier.dependent()) == 0) {
            if (stale.isEmpty() && dirty.isEmpty()) {
                return new Outcome(state, origins, earlier.unmodified(), earlier.dependent());
            }
            Trial trial = new Trial(origins, wanted);
            if (trial.pass.dependent() != 0 || (trial.pass.layers() & earlier.dependent()) != 0) {
                break;
            }
            if (!trial.bench.missed().isEmpty()) {
                wanted.addAll(trial.bench.missed());
            } else if (trial.reachesFurther()) {
                spread(origins);
            } else {
                return trial.outcome(earlier);
            }
        }
        return afresh(true);
    }

    /** Keeps the origins of the effects at either end of the findings that are as they were. */
    private List<Origin> ofRules(List<Origin> old) {
        int most = Math.min(old.size(), ruleEffects.size());
        int start = 0;
        while (start < most && same(old.get(start), ruleEffects.get(start))) {
            start++;
        }
        if (start == old.size() && start == ruleEffects.size()) {
            return old;
        }
        int end = 0;
        while (start + end < most
                && same(old.get(old.size() - 1 - end), ruleEffects.get(ruleEffects.size() - 1 - end))) {
            end++;
        }
        List<Origin> now = new ArrayList<>(old);
        List<Origin> between = now.subList(start, old.size() - end);
        stale.addAll(between);
        between.clear();
        ruleEffects.subList(start, ruleEffects.size() - end).forEach(effect -> between.add(new Origin(0, effect)));
        stale.addAll(between);
        return now;
    }

    private static boolean same(Origin origin, ContinuousEffect effect) {
        return origin.given() == effect || origin.given().equals(effect);
    }

    private List<Origin> lasting(List<Origin> old, State earlier) {
        if (state.same(LastingEffect.class, earlier)) {
            return old;
        }
        Ids changed = new Ids();
        state.compare(LastingEffect.class, earlier, (EachChange) fact -> {
            if (((LastingEffect) fact).definition().behavior() instanceof Behavior.Continuous) {
                changed.add(fact.id());
            }
        });
        if (changed.size() == 0) {
            return old;
        }
        List<Origin> now = new ArrayList<>(old.size() + changed.size());
        old.forEach(origin -> (changed.contains(origin.id()) ? stale : now).add(origin));
        int kept = now.size();
        for (int place = 0; place < changed.size(); place++) {
            addOrigin(state.find(LastingEffect.class, changed.get(place)), now);
        }
        stale.addAll(now.subList(kept, now.size()));
        now.sort(Comparator.comparingInt(Origin::id));
        return now;
    }

    private static void addOrigin(@Nullable LastingEffect effect, List<Origin> origins) {
        if (effect != null && effect.definition().behavior() instanceof Behavior.Continuous behavior) {
            origins.add(new Origin(effect.id(), new ContinuousEffect(behavior, effect.context(), effect.id(), null)));
        }
    }

    private void findStaleReads(Origins origins, State earlier) {
        for (int place = state.same(origins.tables(), earlier) ? origins.size() : 0; place < origins.size(); place++) {
            Origin origin = origins.get(place);
            if (!origin.read().holdFor(earlier, state)) {
                stale.add(origin);
                continue;
            }
            for (int id : origin.read().ownersOfChanges(earlier, state)) {
                Optional.ofNullable(state.find(GameObject.class, id)).ifPresent(dirty::add);
            }
        }
    }

    /** Makes dirty what a stale origin reached or is known to reach. Returns whether anything became so. */
    private boolean spoil(Origin origin) {
        staleLayers |= origin.layers();
        Region known = new Region();
        if (origin.isObject()) {
            known.add(origin.id());
        } else if (origin.given().behavior().affected() instanceof These these) {
            these.ids().forEach(known::add);
        }
        boolean more = dirty.addFrom(state, known);
        return dirty.addFrom(state, origin.reach()) || more;
    }

    /** Finds all that is stale and dirty because of what is already. */
    private void spread(Origins origins) {
        for (boolean more = !dirty.isEmpty(); more; ) {
            more = false;
            for (int place = 0; place < origins.size(); place++) {
                Origin origin = origins.get(place);
                boolean spoilt = (origin.isObject() && dirty.ids().contains(origin.id()))
                        || origin.read().objects().containsAny(dirty);
                if (spoilt && stale.add(origin)) {
                    more |= spoil(origin);
                }
            }
        }
    }

    /** Whether all that is stale is one new effect, such as "gets +1/+1", which applies after every other. */
    private boolean appliesLast(Origins old, Origins now) {
        if (stale.size() != 1 || now.size() != old.size() + 1) {
            return false;
        }
        Origin last = now.lasting().get(now.lasting().size() - 1);
        for (int place = 0; place < old.size(); place++) {
            if (old.get(place).latest() >= last.id() || old.get(place).layers() >= 2 * SIZE) {
                return false;
            }
        }
        Application application = new Application(last.given(), last, false);
        return stale.contains(last)
                && last.given().lockedIn()
                && !last.given().behavior().characteristicDefining()
                && application.layers() == SIZE
                && application.onlyEarlyLayers();
    }

    private Outcome applyLast(Outcome earlier, Origins origins) {
        Origin last = origins.lasting().get(origins.lasting().size() - 1);
        List<GameObject> current = objects(dirty);
        PartlyLayeredBoard bench = PartlyLayeredBoard.of(game, current, dirty);
        Application application = new Application(last.given(), last, false);
        application.apply(bench, Layer.MODIFY_POWER);
        last.note(application, true);
        Table<GameObject> unmodified = earlier.unmodified();
        List<GameObject> changed = new ArrayList<>();
        for (int place = 0; place < current.size(); place++) {
            GameObject old = current.get(place);
            if (bench.objects().get(place) != old && unmodified.find(old.id()) == null) {
                unmodified = unmodified.with(old);
            }
            if (!bench.objects().get(place).equals(old)) {
                changed.add(bench.objects().get(place));
            }
        }
        Origins read = last.read().isEmpty()
                ? origins
                : new Origins(origins.ofRules(), origins.lasting(), origins.ofObjects());
        return new Outcome(with(changed), read, unmodified, earlier.dependent());
    }

    private List<GameObject> objects(Region region) {
        List<GameObject> found = new ArrayList<>(region.ids().size());
        for (int place = 0; place < region.ids().size(); place++) {
            GameObject object = state.find(GameObject.class, region.ids().get(place));
            if (object != null) {
                found.add(object);
            }
        }
        return found;
    }

    private static List<GameObject> printed(List<GameObject> objects) {
        List<GameObject> printed = new ArrayList<>(objects.size());
        objects.forEach(object -> printed.add(Layers.printed(object)));
        return printed;
    }

    private State with(List<GameObject> changed) {
        if (changed.isEmpty()) {
            return state;
        }
        Table<GameObject> objects = Table.of(GameObject.class, state.all(GameObject.class));
        for (GameObject object : changed) {
            objects = objects.with(object);
        }
        return state.withAll(GameObject.class, objects);
    }

    /** One pass over the dirty objects, those that are wanted beside them, and the sources of their effects. */
    private final class Trial {
        private final Origins origins;
        private final List<GameObject> current;
        private final PartlyLayeredBoard bench;
        private final LayerPass pass;

        /** What took the place of each origin that is no object. */
        private final Map<Origin, Origin> again = new IdentityHashMap<>(4);

        Trial(Origins origins, Region wanted) {
            this.origins = origins;
            Region part = new Region();
            part.addAll(dirty);
            part.addFrom(state, wanted);
            addSources(part);
            current = objects(part);
            bench = PartlyLayeredBoard.of(game, printed(current), part);
            pass = new LayerPass(bench, glossary, true);
            for (int place = 0; place < origins.size() - origins.ofObjects().size(); place++) {
                Origin origin = origins.get(place);
                if (origin.reach().containsAny(part) || stale.contains(origin)) {
                    Origin fresh = new Origin(origin.id(), origin.given());
                    again.put(origin, fresh);
                    pass.add(origin.given(), fresh);
                }
            }
            pass.run();
        }

        private void addSources(Region part) {
            for (boolean more = true; more; ) {
                more = false;
                for (Origin origin : origins.ofObjects()) {
                    GameObject source =
                            origin.reach().containsAny(part) ? state.find(GameObject.class, origin.id()) : null;
                    more |= source != null && part.add(source);
                }
            }
        }

        /** Whether an effect that is new or stale has turned out to reach more objects, which are then dirty. */
        boolean reachesFurther() {
            boolean more = false;
            for (Map.Entry<Origin, Origin> each : again.entrySet()) {
                more |= stale.contains(each.getKey())
                        && dirty.addFrom(state, each.getValue().reach());
            }
            for (int place = 0; place < current.size(); place++) {
                Origin origin = pass.origin(place);
                more |= origin != null && dirty.ids().contains(origin.id()) && dirty.addFrom(state, origin.reach());
            }
            return more;
        }

        Outcome outcome(Outcome earlier) {
            Table<GameObject> unmodified = earlier.unmodified();
            List<GameObject> changed = new ArrayList<>(1);
            for (int place = 0; place < dirty.ids().size(); place++) {
                int id = dirty.ids().get(place);
                int at = bench.placeOf(id);
                GameObject object = at < 0 ? null : bench.objects().get(at);
                if (object == null || bench.unmodified(at) == object) {
                    unmodified = unmodified.without(id);
                } else if (!bench.unmodified(at).equals(unmodified.find(id))) {
                    unmodified = unmodified.with(bench.unmodified(at));
                }
                if (object != null && !object.equals(current.get(at))) {
                    changed.add(object);
                }
            }
            List<Origin> ofRules = renewed(origins.ofRules());
            List<Origin> lasting = renewed(origins.lasting());
            List<Origin> ofObjects = ofObjects();
            boolean same =
                    ofRules == origins.ofRules() && lasting == origins.lasting() && ofObjects == origins.ofObjects();
            return new Outcome(
                    with(changed),
                    same ? origins : new Origins(ofRules, lasting, ofObjects),
                    unmodified,
                    earlier.dependent());
        }

        /** The same list if none of them has changed. */
        private List<Origin> renewed(List<Origin> old) {
            List<Origin> now = old;
            for (int place = 0; place < old.size(); place++) {
                Origin origin = old.get(place);
                Origin fresh = origin.isObject() ? originOf(origin.id()) : again.get(origin);
                Origin next = fresh == null ? origin : stale.contains(origin) ? fresh : origin.plus(fresh);
                if (next != origin) {
                    now = now == old ? new ArrayList<>(old) : now;
                    now.set(place, next);
                }
            }
            return now;
        }

        private List<Origin> ofObjects() {
            List<Origin> renewed = renewed(origins.ofObjects());
            List<Origin> fresh = new ArrayList<>(0);
            for (int place = 0; place < dirty.ids().size(); place++) {
                Optional.ofNullable(originOf(dirty.ids().get(place))).ifPresent(fresh::add);
            }
            if (fresh.isEmpty() && stale.isEmpty()) {
                return renewed;
            }
            List<Origin> now = new ArrayList<>(renewed);
            now.removeIf(origin -> dirty.ids().contains(origin.id()));
            now.addAll(fresh);
            now.sort(Comparator.comparingInt(Origin::id));
            return now;
        }

        private @Nullable Origin originOf(int id) {
            int place = bench.placeOf(id);
            return place < 0 ? null : pass.origin(place);
        }
    }
}
