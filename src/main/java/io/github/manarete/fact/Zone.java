package io.github.manarete.fact;

import java.util.Locale;

/** The zones of rule 400.1. */
public enum Zone {
    LIBRARY,
    HAND,
    BATTLEFIELD,
    GRAVEYARD,
    STACK,
    EXILE,
    COMMAND,
    /** Not a zone: where a token comes from, and where an object goes that ceases to exist or leaves the game. */
    NOWHERE;

    /** The name in lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
