package io.github.manarete.fact;

import java.util.List;
import java.util.Optional;

/** The six types of mana (106.1b), by their symbols. */
public enum ManaType {
    W,
    U,
    B,
    R,
    G,
    C;

    /** All six, in WUBRG order with colorless last. */
    public static final List<ManaType> ALL = List.of(values());

    /** The five that are colors. */
    public static final List<ManaType> COLORED = List.of(W, U, B, R, G);

    /** Its color, or nothing for colorless. */
    public Optional<Color> color() {
        return this == C ? Optional.empty() : Optional.of(Color.values()[ordinal()]);
    }
}
