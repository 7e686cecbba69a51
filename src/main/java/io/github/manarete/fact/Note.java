package io.github.manarete.fact;

import java.util.List;

/** Something remembered under a name, by an object (607) or by a resolving spell or ability. */
public sealed interface Note {
    String name();

    /** Objects or players, by id. */
    record Things(String name, List<Integer> ids) implements Note {
        public Things {
            ids = List.copyOf(ids);
        }
    }

    /** A color, type, card name or anchor word. */
    record Word(String name, String word) implements Note {}

    /** A number. */
    record Quantity(String name, int value) implements Note {}
}
