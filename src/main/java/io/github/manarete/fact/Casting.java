package io.github.manarete.fact;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a spell was cast. The permanent that it becomes remembers this (400.7d).
 *
 * @param paid the keywords of the alternative and optional costs that were chosen, once for each time
 * @param spent the mana that was spent on it
 */
public record Casting(int player, Zone from, List<String> paid, int xValue, Mana spent) {
    /** For an object that was not cast. */
    public static final Casting NONE = new Casting(0, Zone.NOWHERE, List.of(), 0, Mana.NONE);

    public Casting {
        paid = List.copyOf(paid);
    }

    public boolean wasCast() {
        return player != 0;
    }

    public Casting plusPaid(String keyword) {
        return new Casting(
                player, from, Stream.concat(paid.stream(), Stream.of(keyword)).toList(), xValue, spent);
    }

    public Casting withX(int value) {
        return new Casting(player, from, paid, value, spent);
    }

    public Casting withSpent(Mana value) {
        return new Casting(player, from, paid, xValue, value);
    }
}
