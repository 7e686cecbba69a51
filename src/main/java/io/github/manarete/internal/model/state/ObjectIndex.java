package io.github.manarete.internal.model.state;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.List;

/** Finds objects by zone and card type, without visiting the parts of a large table that have none. */
public final class ObjectIndex {
    /** Below so many objects, it is as quick to look at each. */
    public static final int LARGE = 256;

    private static final int FIRST_TYPE = Zone.values().length;

    /** A board that can use the index. */
    public interface Known {
        /** Some of the objects in a zone, among them all of this card type. */
        List<GameObject> withThoseOf(CardType type, Zone zone);
    }

    private ObjectIndex() {}

    /** @param zone neither the library nor the sideboard, whose cards are in no table */
    public static List<GameObject> find(Table<GameObject> objects, CardType type, Zone zone) {
        List<GameObject> found = new ArrayList<>();
        objects.rows().forEachWith(bit(zone) | bit(type), ObjectIndex::bits, row -> found.add((GameObject) row));
        return found;
    }

    private static long bits(Object row) {
        GameObject object = (GameObject) row;
        long bits = bit(object.zone());
        List<CardType> types = object.characteristics().typeLine().types();
        for (int place = 0; place < types.size(); place++) {
            bits |= bit(types.get(place));
        }
        return bits;
    }

    private static long bit(Zone zone) {
        return 1L << zone.ordinal();
    }

    private static long bit(CardType type) {
        return 1L << (FIRST_TYPE + type.ordinal());
    }
}
