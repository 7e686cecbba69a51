package io.github.manarete.internal.cards.text.bind;

/** What sort of thing is meant, whatever its types (109.2). */
public enum Sort implements Noun {
    PLAYER,
    PERMANENT,
    CARD,
    SPELL,
    ABILITY,
    TOKEN,
    SOURCE,
    COMMANDER,
    /** A copy of a card (707.12). */
    COPY
}
