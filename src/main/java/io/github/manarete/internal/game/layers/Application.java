package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.state.KnownSubtypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One effect on its way through the layers. Once it has begun to apply, it keeps its objects (613.6). */
final class Application {
    private final ContinuousEffect effect;
    private final Origin origin;
    private final boolean granted;
    private final int layers;

    /** The layers in which it may override something. */
    private final int overriding;

    private @Nullable List<Integer> places;
    private @Nullable List<CardType> presupposed;
    private @Nullable Boolean early;

    /**
     * What an effect would do now; another effect that changes this is one that it depends on (613.8a).
     *
     * @param barred the places of the objects that lack the card type for the subtypes that it gives (205.3d)
     */
    record Prospect(List<Integer> places, List<Modification> modifications, List<Integer> barred) {}

    /** @param granted whether its ability was found only in layer 6 */
    Application(ContinuousEffect effect, Origin origin, boolean granted) {
        this.effect = effect;
        this.origin = origin;
        this.granted = granted;
        int all = 0;
        int overrides = 0;
        for (Modification modification : effect.behavior().modifications()) {
            all |= bit(modification.layer());
            overrides |= modification.onlyAdds() ? 0 : bit(modification.layer());
        }
        this.layers = all;
        this.overriding = overrides;
    }

    /** Its place in a mask of layers. */
    static int bit(Layer layer) {
        return 1 << layer.ordinal();
    }

    int layers() {
        return layers;
    }

    boolean appliesIn(Layer layer) {
        return (layers & bit(layer)) != 0;
    }

    boolean overridesIn(Layer layer) {
        return (overriding & bit(layer)) != 0;
    }

    ContinuousEffect effect() {
        return effect;
    }

    Origin origin() {
        return origin;
    }

    boolean granted() {
        return granted;
    }

    /** The id of the object whose static ability generates it; otherwise 0. */
    int holder() {
        return effect.ability() == null ? 0 : effect.context().source().id();
    }

    /** Whether it looks at no abilities, power or toughness, other than for whether it exists. */
    boolean onlyEarlyLayers() {
        if (early == null) {
            Behavior.Continuous behavior = effect.behavior();
            early = EarlyLayers.suffice(behavior.affected())
                    && EarlyLayers.suffice(behavior.condition())
                    && EarlyLayers.sufficeForAll(behavior.modifications());
        }
        return early;
    }

    /** Whether it has begun to apply, or still could. */
    boolean inForce(PartlyLayeredBoard bench) {
        AbilityDefinition ability = effect.ability();
        if (places != null || ability == null) {
            return true;
        }
        int source = bench.placeOf(holder());
        return source < 0 || bench.objects().get(source).abilities().contains(ability);
    }

    /** Whether no other effect in a layer could change what this one does. */
    boolean settled(PartlyLayeredBoard bench, Layer layer) {
        return effect.lockedIn() && (layer != Layer.TYPE || presupposed(bench).isEmpty());
    }

    /** Whether no ability that any object gains could change what it does. */
    boolean ignoresGrants(PartlyLayeredBoard bench, Layer layer) {
        return layer == Layer.ABILITY && onlyEarlyLayers() && inForce(bench);
    }

    Prospect prospect(PartlyLayeredBoard bench, Layer layer) {
        Scope scope = enter(bench, layer);
        List<Integer> affected = affected(bench, layer, scope);
        return affected.isEmpty()
                ? new Prospect(affected, List.of(), List.of())
                : new Prospect(
                        affected,
                        modifications(layer, scope),
                        layer == Layer.TYPE ? barred(bench, affected) : List.of());
    }

    /** Whether its {@link #prospect}, once worked out, could be another if this object were different. */
    boolean heeds(GameObject object) {
        return object.id() == holder()
                || origin.reach().contains(object)
                || origin.read().objects().contains(object);
    }

    private List<Integer> barred(PartlyLayeredBoard bench, List<Integer> affected) {
        List<CardType> needed = presupposed(bench);
        return needed.isEmpty()
                ? List.of()
                : affected.stream()
                        .filter(place -> Collections.disjoint(
                                needed,
                                bench.objects()
                                        .get(place)
                                        .characteristics()
                                        .typeLine()
                                        .types()))
                        .toList();
    }

    /** The card types whose subtypes it gives without giving the card type too, as "becomes an Angel" does. */
    private List<CardType> presupposed(PartlyLayeredBoard bench) {
        if (presupposed == null) {
            List<CardType> types = new ArrayList<>();
            List<String> subtypes = new ArrayList<>();
            for (Modification modification : modifications(Layer.TYPE, enter(bench, Layer.TYPE))) {
                if (modification instanceof GivesTypes gives) {
                    types.addAll(gives.given().types());
                    subtypes.addAll(gives.given().subtypes());
                }
            }
            KnownSubtypes known = KnownSubtypes.in(bench);
            types.forEach(type -> subtypes.removeIf(subtype -> known.belongsTo(subtype, type)));
            presupposed = subtypes.isEmpty() ? List.of() : known.cardTypesOf(subtypes);
        }
        return presupposed;
    }

    /** Applies it for good, and returns the places of its objects. */
    List<Integer> apply(PartlyLayeredBoard bench, Layer layer) {
        boolean exists = inForce(bench);
        List<Integer> affected = tryOn(bench, layer);
        places = exists ? affected : null;
        return affected;
    }

    /** Whether it keeps its objects from having some ability. */
    boolean insists() {
        return overridesIn(Layer.ABILITY)
                && effect.behavior().modifications().stream().anyMatch(CantHave.class::isInstance);
    }

    /** Takes away again what its objects cannot have, which a later effect may have added (113.11). */
    void insist(PartlyLayeredBoard bench) {
        for (Modification modification : effect.behavior().modifications()) {
            if (places != null && modification instanceof CantHave) {
                change(bench, places, modification, enter(bench, Layer.ABILITY));
            }
        }
    }

    /** Applies it to a bench without fixing its objects, and returns their places. */
    List<Integer> tryOn(PartlyLayeredBoard bench, Layer layer) {
        Scope scope = enter(bench, layer);
        List<Integer> affected = affected(bench, layer, scope);
        if (!affected.isEmpty()) {
            for (Modification modification : modifications(layer, scope)) {
                change(bench, affected, modification, scope);
            }
        }
        return affected;
    }

    /** The places of the objects that it would change now. */
    List<Integer> affected(PartlyLayeredBoard bench, Layer layer) {
        return affected(bench, layer, enter(bench, layer));
    }

    private static void change(PartlyLayeredBoard bench, List<Integer> places, Modification change, Scope scope) {
        for (int index = 0; index < places.size(); index++) {
            int place = places.get(index);
            GameObject object = bench.objects().get(place);
            bench.takeInHand(object.id());
            bench.objects().set(place, change.apply(object, scope));
        }
        bench.takeInHand(0);
    }

    private List<Modification> modifications(Layer layer, Scope scope) {
        List<Modification> found = new ArrayList<>(2);
        for (Modification modification : effect.behavior().modifications()) {
            if (modification.layer() == layer) {
                found.add(modification.lockedIn(scope));
            }
        }
        return found;
    }

    private List<Integer> affected(PartlyLayeredBoard bench, Layer layer, Scope scope) {
        if (places != null) {
            return places;
        }
        boolean applies = inForce(bench) && effect.behavior().condition().holds(scope);
        // Earlier in this layer it might have applied, and so another effect might have had to wait for it.
        if (!applies && (layer.compareTo(Layer.ABILITY) > 0 || ignoresGrants(bench, layer))) {
            return List.of();
        }
        Selector selector = effect.behavior().affected();
        Selector widest = Reach.widest(selector);
        if (selector instanceof These these) {
            return among(these.ids(), applies, bench, scope);
        }
        // Some references may be followed only where the condition holds.
        if (widest instanceof Reach.Listed listed && (applies || EarlyLayers.suffice(widest))) {
            List<Integer> found = among(listed.ids(scope), applies, bench, scope);
            return found.size() < 2 ? found : found.stream().distinct().sorted().toList();
        }
        Zone zone = widest instanceof Reach.InOneZone one ? one.zone() : null;
        origin.reach().add(zone);
        List<Integer> found = new ArrayList<>();
        for (int place = 0; applies && place < bench.objects().size(); place++) {
            if ((zone == null || bench.objects().get(place).zone() == zone) && includes(place, bench, scope)) {
                found.add(place);
            }
        }
        return found;
    }

    private List<Integer> among(List<Integer> ids, boolean applies, PartlyLayeredBoard bench, Scope scope) {
        List<Integer> found = new ArrayList<>(1);
        for (int index = 0; index < ids.size(); index++) {
            int id = ids.get(index);
            origin.reach().add(id);
            int place = applies ? bench.placeOf(id) : -1;
            if (place >= 0 && (effect.behavior().affected() instanceof These || includes(place, bench, scope))) {
                found.add(place);
            }
        }
        return found;
    }

    private boolean includes(int place, PartlyLayeredBoard bench, Scope scope) {
        GameObject object = bench.objects().get(place);
        bench.takeInHand(object.id());
        boolean included = effect.behavior().affected().includes(object, scope);
        bench.takeInHand(0);
        return included;
    }

    /** A static ability's "you" is whoever controls its object at this point in the layers (109.5). */
    private Scope enter(PartlyLayeredBoard bench, Layer layer) {
        bench.enter(this, layer);
        Scope scope = new Scope(bench, effect.context());
        int you = effect.ability() == null ? scope.you() : scope.source().controller();
        return you == scope.you() ? scope : scope.as(you);
    }
}
