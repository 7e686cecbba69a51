package io.github.manarete.fact;

import java.util.Locale;

/** The five colors (105.1), in WUBRG order. */
public enum Color {
    WHITE,
    BLUE,
    BLACK,
    RED,
    GREEN;

    /** The color with this name, in any letter case. */
    public static Color of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** The type of mana that has this color. */
    public ManaType mana() {
        return ManaType.ALL.get(ordinal());
    }

    /** The name in lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
