package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.fact.CardType;

/** Something that is known of a {@link Mention}, by which later words may pick it out. */
public sealed interface Noun permits Sort, Verb, Hint, Noun.OfType, Noun.OfSubtype {
    Noun CREATURE = new OfType(CardType.CREATURE);
    Noun LAND = new OfType(CardType.LAND);
    Noun PLANESWALKER = new OfType(CardType.PLANESWALKER);

    /** It may have this card type. */
    record OfType(CardType type) implements Noun {}

    /** It may have this subtype. */
    record OfSubtype(String subtype) implements Noun {}
}
