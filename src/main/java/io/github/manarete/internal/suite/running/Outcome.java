package io.github.manarete.internal.suite.running;

import java.util.Locale;

/** How a scenario came out. */
public enum Outcome {
    /** Every step was legal and every expectation held. */
    PASSED,
    /** The game went otherwise. */
    FAILED,
    /** A card in it has text that the engine cannot play. */
    UNSUPPORTED,
    /** The scenario is malformed, or the engine failed. */
    ERROR;

    /** The status as results spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
