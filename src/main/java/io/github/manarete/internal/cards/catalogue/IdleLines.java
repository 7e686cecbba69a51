package io.github.manarete.internal.cards.catalogue;

import java.util.List;
import java.util.Map;

/**
 * The lines that DRL defines and gives no behaviour. Each is described by its text and the place of its rule.
 *
 * @param supplied those of cards that are otherwise compiled from their text, by key
 * @param defined those of cards that DRL defines whole, by the card's name
 */
public record IdleLines(Map<String, String> supplied, Map<String, List<String>> defined) {
    public static final IdleLines NONE = new IdleLines(Map.of(), Map.of());

    /** The text of the made-up creature that a scaffold for a whole card starts from, in every release. */
    public static final String STAND_IN = "Whenever another creature enters, you gain 1 life.";

    public static final String STAND_IN_TYPE = "Creature - Human";

    public IdleLines {
        supplied = Map.copyOf(supplied);
        defined = Map.copyOf(defined);
    }
}
