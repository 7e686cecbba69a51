package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import org.jspecify.annotations.Nullable;

/**
 * A way to cast a spell.
 *
 * @param keyword {@code normal}, {@code alternative} or the keyword that allows it
 * @param cost what is paid instead of the mana cost (118.9), or null to pay that
 * @param onCasting what happens to the spell as soon as it is on the stack
 */
public record Way(String keyword, @Nullable Cost cost, boolean faceDown, Effect onCasting) {
    public static final Way NORMAL = new Way("normal", null, false, Effect.NOTHING);
    public static final Way WITHOUT_PAYING = of("alternative", Cost.FREE);

    public static Way of(String keyword, Cost cost) {
        return new Way(keyword, cost, false, Effect.NOTHING);
    }
}
