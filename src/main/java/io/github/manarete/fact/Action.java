package io.github.manarete.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player with priority does (117.1). The choices that an action needs are asked afterwards. */
public sealed interface Action extends Answer {
    Action PASS = new Pass();

    /** Passes priority. */
    record Pass() implements Action {}

    /** This player concedes (104.3a). Any player may, whatever is being asked and of whom. */
    record Concede(int player) implements Action {}

    /** Casts one face of a card; the front, left or only face is 0. */
    record Cast(int object, int face) implements Action {}

    /** Plays one face of a card as a land. */
    record PlayLand(int object, int face) implements Action {}

    /** Activates the ability at this place in {@link GameObject#abilities()}, or takes the special action there. */
    record Activate(int object, int ability) implements Action {}

    /**
     * Activates one of an object's mana abilities.
     *
     * @param abilities the places in {@link GameObject#abilities()} that may be meant; empty for any
     * @param mana what the ability is to make before replacement effects, or null to leave that open
     */
    record ActivateForMana(
            int object, List<Integer> abilities, @Nullable Mana mana) implements Action {
        public ActivateForMana {
            abilities = List.copyOf(abilities);
        }
    }
}
