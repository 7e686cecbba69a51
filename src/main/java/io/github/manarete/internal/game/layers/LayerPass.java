package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies continuous effects to the objects on one bench, layer by layer (613.1). */
final class LayerPass {
    private static final List<Layer> ORDER = List.of(Layer.values());

    private static final Comparator<Application> TIMESTAMP_ORDER =
            Comparator.comparing(Application::effect, ContinuousEffect.ORDER);

    private final PartlyLayeredBoard bench;
    private final Glossary glossary;
    private final boolean shortCuts;
    private final List<Application> applications = new ArrayList<>();

    /** By place, for the objects whose static abilities generate effects. */
    private final @Nullable Origin[] origins;

    private final Set<Gathered> gathered = new HashSet<>();

    /** Each object as it was when its abilities were last gathered. */
    private final @Nullable GameObject[] looked;

    private int layers;
    private int dependent;

    /** An id alone is not enough: a granted ability may take the id of one that was lost. */
    private record Gathered(AbilityId id, AbilityDefinition ability) {}

    /** @param shortCuts whether to leave out the trials for dependency that could show nothing */
    LayerPass(PartlyLayeredBoard bench, Glossary glossary, boolean shortCuts) {
        this.bench = bench;
        this.glossary = glossary;
        this.shortCuts = shortCuts;
        this.origins = new Origin[bench.objects().size()];
        this.looked = new GameObject[origins.length];
    }

    /** Adds an effect that none of the objects on the bench generates. */
    void add(ContinuousEffect effect, Origin origin) {
        add(new Application(effect, origin, false));
    }

    private void add(Application application) {
        applications.add(application);
        layers |= application.layers();
    }

    /** Afterwards: that of the object at this place, if it generates effects. */
    @Nullable
    Origin origin(int place) {
        return origins[place];
    }

    /** Afterwards: a mask of the layers in which some effect applied. */
    int layers() {
        return layers;
    }

    /** Afterwards: a mask of the layers in which an effect depended on another when its turn came (613.8). */
    int dependent() {
        return dependent;
    }

    List<GameObject> run() {
        for (int index = 0; index < ORDER.size(); index++) {
            Layer layer = ORDER.get(index);
            // Static abilities are known once copy effects have settled what each object's text is.
            if (layer == Layer.CONTROL) {
                int given = applications.size();
                gatherAll(0);
                List<Application> copying = inLayer(applications.subList(given, applications.size()), Layer.COPY);
                if (!copying.isEmpty()) {
                    copyAgain(given, copying);
                }
            }
            apply(layer);
        }
        applications.forEach(application -> application.origin().note(application, application.inForce(bench)));
        return bench.objects();
    }

    private void apply(Layer layer) {
        List<Application> waiting = inLayer(applications, layer);
        if (waiting.isEmpty()) {
            return;
        }
        if (layer == Layer.ABILITY) {
            applyToAbilities(waiting);
        } else if (layer.compareTo(Layer.ABILITY) < 0) {
            while (!waiting.isEmpty()) {
                takeNext(layer, waiting).apply(bench, layer);
            }
        } else {
            if (layer.compareTo(Layer.SET_POWER) > 0) {
                bench.keepUnmodified();
            }
            // No effect reads the power or toughness that another changes in the same sublayer.
            waiting.forEach(application -> application.apply(bench, layer));
        }
    }

    private void applyToAbilities(List<Application> waiting) {
        List<Application> insisting = new ArrayList<>(0);
        for (boolean first = true; !waiting.isEmpty(); first = false) {
            Application next = takeNext(Layer.ABILITY, waiting);
            List<Integer> changed = next.apply(bench, Layer.ABILITY);
            if (next.insists()) {
                insisting.add(next);
            }
            insisting.forEach(application -> application.insist(bench));
            int known = applications.size();
            // Effects of one timestamp keep the order of their objects, which a list of ids need not have.
            if (first || (next.effect().behavior().affected() instanceof These && changed.size() > 1)) {
                gatherAll(next.effect().timestamp());
            } else {
                changed.forEach(place -> gather(place, next.effect().timestamp()));
            }
            if (applications.size() > known) {
                waiting.addAll(inLayer(applications.subList(known, applications.size()), Layer.ABILITY));
                waiting.sort(TIMESTAMP_ORDER);
            }
        }
    }

    private Application takeNext(Layer layer, List<Application> waiting) {
        if (waiting.size() > 1 && !waiting.get(0).settled(bench, layer)) {
            Dependencies dependencies = new Dependencies(bench, layer, waiting, shortCuts);
            if (dependencies.holdUpFirst()) {
                dependent |= Application.bit(layer);
                Application next = dependencies.next();
                waiting.remove(next);
                return next;
            }
        }
        return waiting.remove(0);
    }

    /** Some static abilities have turned out to be copy effects (707.2c), so layer 1 is done again with them. */
    private void copyAgain(int given, List<Application> copying) {
        applications.subList(given, applications.size()).clear();
        applications.replaceAll(application -> new Application(application.effect(), application.origin(), false));
        applications.addAll(copying);
        gathered.clear();
        Arrays.fill(looked, null);
        for (Application application : copying) {
            ContinuousEffect effect = application.effect();
            gathered.add(new Gathered(effect.context().ability(), Objects.requireNonNull(effect.ability())));
        }
        bench.restart();
        ORDER.subList(0, Layer.CONTROL.ordinal()).forEach(this::apply);
        gatherAll(0);
    }

    private List<Application> inLayer(List<Application> all, Layer layer) {
        if ((layers & Application.bit(layer)) == 0) {
            return List.of();
        }
        List<Application> found = new ArrayList<>();
        for (int place = 0; place < all.size(); place++) {
            if (all.get(place).appliesIn(layer)) {
                found.add(all.get(place));
            }
        }
        found.sort(TIMESTAMP_ORDER);
        return found;
    }

    private void gatherAll(int granted) {
        for (int place = 0; place < looked.length; place++) {
            gather(place, granted);
        }
    }

    /**
     * Adds the effects of static abilities not seen before. One that was granted is no older than the grant (613.7a).
     */
    @SuppressWarnings("ReferenceEquality") // The quick test for no change.
    private void gather(int place, int granted) {
        GameObject seen = looked[place];
        if (seen != null && seen.abilities() == bench.objects().get(place).abilities()) {
            return;
        }
        GameObject object = withKeywordsResolved(place);
        looked[place] = object;
        for (int index = 0; index < object.abilities().size(); index++) {
            AbilityDefinition ability = object.abilities().get(index);
            if (ability.behavior() instanceof Behavior.Continuous behavior
                    && ability.zones().contains(object.zone())
                    && gathered.add(new Gathered(AbilityId.of(object, index), ability))) {
                Context context = Context.of(object, object.controller(), AbilityId.of(object, index));
                int timestamp = Math.max(granted, object.basis().timestamp());
                Origin origin = Objects.requireNonNullElseGet(origins[place], () -> new Origin(object.id(), null));
                origins[place] = origin;
                add(new Application(
                        new ContinuousEffect(
                                granted > 0 ? Granted.of(behavior) : behavior, context, timestamp, ability),
                        origin,
                        seen != null));
            }
        }
    }

    /** A token, a copy or a grant may have brought a keyword by its name alone. */
    private GameObject withKeywordsResolved(int place) {
        GameObject object = bench.objects().get(place);
        if (glossary.refersToAny(object.abilities())) {
            bench.objects().set(place, object.with(glossary.resolve(object.characteristics())));
        }
        return bench.objects().get(place);
    }
}
