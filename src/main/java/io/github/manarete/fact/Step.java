package io.github.manarete.fact;

import java.util.List;
import java.util.Locale;

/** The steps of a turn in their usual order, with each main phase as one step (500.1). */
public enum Step {
    UNTAP,
    UPKEEP,
    DRAW,
    MAIN1,
    BEGIN_COMBAT,
    ATTACKERS,
    BLOCKERS,
    FIRST_STRIKE_DAMAGE,
    DAMAGE,
    END_COMBAT,
    MAIN2,
    END,
    CLEANUP;

    /** Whether it is a main phase (505.1). */
    public boolean main() {
        return this == MAIN1 || this == MAIN2;
    }

    /** Whether it is a step of the combat phase (506.1). */
    public boolean combat() {
        return compareTo(MAIN1) > 0 && compareTo(MAIN2) < 0;
    }

    /** The steps that usually follow this one in a turn. */
    public List<Step> following() {
        return List.of(values()).subList(ordinal() + 1, values().length);
    }

    /** The name as scenarios write it, such as {@code begin-combat}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
