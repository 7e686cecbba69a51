package io.github.manarete.internal.carddata;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;

/** Card data to look cards up in. Every source is immutable and safe to share between threads. */
public interface CardSource {
    /**
     * The card with this name, or else one with a face of this name, whatever the letter case, accents and
     * apostrophes.
     */
    Optional<CardData> find(String name);

    /** The names of all cards and faces, in alphabetical order. */
    Collection<String> names();

    /** Each card once, in the order of their names. */
    Stream<CardData> all();

    /** These cards. Of two with one name, the first counts. */
    static CardSource of(Collection<CardData> cards) {
        return new CardIndex(cards);
    }

    /** These cards, and those of {@code below} whose names they do not have. */
    default CardSource over(CardSource below) {
        return new Overlay(this, below);
    }
}
