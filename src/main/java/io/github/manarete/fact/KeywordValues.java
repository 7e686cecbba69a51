package io.github.manarete.fact;

import org.jspecify.annotations.Nullable;

/**
 * What a card's text gives to a keyword or keyword action that DRL defines: the 2 of "kindle 2".
 *
 * @param amount its N, which may be an X; 0 if it has none
 * @param cost its [cost]; {@link Cost#FREE} if it has none
 * @param subject the one [permanent], [creature] or [player] that an action is done by or to; null if it has none
 */
public record KeywordValues(
        Amount amount, Cost cost, @Nullable Selector subject) {
    /**
     * Its N as a plain number. A card that says X there is then refused.
     *
     * @throws IllegalArgumentException if N is not a plain number
     */
    public int number() {
        if (amount instanceof Amount.Fixed fixed) {
            return fixed.number();
        }
        throw new IllegalArgumentException("its definition needs a plain number");
    }
}
