package io.github.manarete.fact;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a spell was cast. The permanent that it becomes remembers this (400.7d).
 *
 * @param player the id of the player who cast it, or 0 if it was not cast
 * @param from the zone that it was cast from
 * @param paid the keywords of the alternative and optional costs that were chosen, once for each time
 * @param xValue the value that was chosen for X (107.3a)
 * @param spent the mana that was spent on it
 */
public record Casting(int player, Zone from, List<String> paid, int xValue, Mana spent) {
    /** For an object that was not cast. */
    public static final Casting NONE = new Casting(0, Zone.NOWHERE, List.of(), 0, Mana.NONE);

    public Casting {
        paid = List.copyOf(paid);
    }

    /** Whether it was cast at all: "if it was cast". */
    public boolean wasCast() {
        return player != 0;
    }

    /** The same, with this alternative or optional cost chosen once more. */
    public Casting plusPaid(String keyword) {
        return new Casting(
                player, from, Stream.concat(paid.stream(), Stream.of(keyword)).toList(), xValue, spent);
    }

    /** The same, with this value of X. */
    public Casting withX(int value) {
        return new Casting(player, from, paid, value, spent);
    }

    /** The same, with this as all the mana that was spent. */
    public Casting withSpent(Mana value) {
        return new Casting(player, from, paid, xValue, value);
    }
}
