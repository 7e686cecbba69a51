package io.github.manarete.fact;

import java.util.List;
import java.util.stream.Stream;

/**
 * A cost (118).
 *
 * @param mana the mana to pay
 * @param tap whether it includes the tap symbol (107.5)
 * @param untap whether it includes the untap symbol (107.6)
 * @param others the other things to do, each of which must be possible in full (118.3)
 */
public record Cost(ManaCost mana, boolean tap, boolean untap, List<Effect> others) {
    /** Nothing to pay: a cost of {0} (118.5). */
    public static final Cost FREE = of(ManaCost.ZERO);

    public Cost {
        others = List.copyOf(others);
    }

    /** A cost of mana alone. */
    public static Cost of(ManaCost mana) {
        return new Cost(mana, false, false, List.of());
    }

    /** Both costs as one. */
    public Cost plus(Cost more) {
        List<Effect> all = Stream.concat(others.stream(), more.others.stream()).toList();
        return new Cost(mana.plus(more.mana), tap || more.tap, untap || more.untap, all);
    }

    /** The same cost, with other mana. */
    public Cost withMana(ManaCost value) {
        return new Cost(value, tap, untap, others);
    }
}
