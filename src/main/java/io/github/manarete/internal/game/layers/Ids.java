package io.github.manarete.internal.game.layers;

import java.util.Arrays;

/** A set of ids, in ascending order. */
final class Ids {
    private static final int[] NONE = {};

    private int[] ids = NONE;
    private int size;

    /** Returns whether it is new. */
    boolean add(int id) {
        int place = size == 0 || ids[size - 1] < id ? size : -Arrays.binarySearch(ids, 0, size, id) - 1;
        if (place < 0) {
            return false;
        }
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size + 2);
        }
        System.arraycopy(ids, place, ids, place + 1, size++ - place);
        ids[place] = id;
        return true;
    }

    /** Returns whether any is new. */
    boolean addAll(Ids others) {
        int before = size;
        for (int place = 0; place < others.size; place++) {
            add(others.ids[place]);
        }
        return size > before;
    }

    int size() {
        return size;
    }

    int get(int place) {
        return ids[place];
    }

    boolean contains(int id) {
        return Arrays.binarySearch(ids, 0, size, id) >= 0;
    }

    boolean containsAll(Ids others) {
        for (int place = 0; place < others.size; place++) {
            if (!contains(others.ids[place])) {
                return false;
            }
        }
        return true;
    }

    boolean meets(Ids others) {
        if (others.size < size) {
            return others.meets(this);
        }
        for (int place = 0; place < size; place++) {
            if (others.contains(ids[place])) {
                return true;
            }
        }
        return false;
    }
}
