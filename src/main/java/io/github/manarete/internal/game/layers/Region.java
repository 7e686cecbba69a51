package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.state.State;
import org.jspecify.annotations.Nullable;

/** Some objects: those with certain ids, and all of those in certain zones. */
final class Region {
    private static final int ALL_ZONES = -1;

    private final Ids ids = new Ids();
    private int zones;

    /** The zones that the objects with those ids are or were in, as far as they were given. */
    private int zonesOfIds;

    /** Returns whether it is new. */
    boolean add(int id) {
        return ids.add(id);
    }

    /** Returns whether it is new. */
    boolean add(GameObject object) {
        zonesOfIds |= bit(object.zone());
        return ids.add(object.id());
    }

    /** @param zone null for all zones */
    void add(@Nullable Zone zone) {
        zones |= zone == null ? ALL_ZONES : bit(zone);
    }

    /** Returns whether anything is new. */
    boolean addAll(Region other) {
        boolean more = (other.zones & ~zones) != 0;
        zones |= other.zones;
        zonesOfIds |= other.zonesOfIds;
        return ids.addAll(other.ids) || more;
    }

    /** Adds those objects of a state that are in another region, each by its id. Returns whether any is new. */
    boolean addFrom(State state, Region other) {
        int before = ids.size();
        if ((other.zones & ~zones) != 0) {
            zones |= other.zones;
            for (GameObject object : state.all(GameObject.class)) {
                if ((zones & bit(object.zone())) != 0) {
                    add(object);
                }
            }
        }
        for (int place = 0; place < other.ids.size(); place++) {
            GameObject object = state.find(GameObject.class, other.ids.get(place));
            if (object != null) {
                add(object);
            }
        }
        return ids.size() > before;
    }

    Ids ids() {
        return ids;
    }

    boolean isEmpty() {
        return zones == 0 && ids.size() == 0;
    }

    boolean contains(GameObject object) {
        return (zones & bit(object.zone())) != 0 || ids.contains(object.id());
    }

    /** @param zone null for all zones */
    boolean containsAllOf(@Nullable Zone zone) {
        return zone == null ? zones == ALL_ZONES : (zones & bit(zone)) != 0;
    }

    boolean containsAll(Region other) {
        return (other.zones & ~zones) == 0 && ids.containsAll(other.ids);
    }

    /** Whether it has any of some objects, each of which was added as an object. */
    boolean containsAny(Region objects) {
        return (zones & objects.zonesOfIds) != 0 || ids.meets(objects.ids);
    }

    private static int bit(Zone zone) {
        return 1 << zone.ordinal();
    }
}
