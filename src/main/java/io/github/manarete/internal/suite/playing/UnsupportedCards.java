package io.github.manarete.internal.suite.playing;

import java.util.Collection;
import java.util.List;

/** A scenario is given cards with text that the engine cannot play. */
public final class UnsupportedCards extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Unread> cards;

    /** A card, the line that first gives it, and what could not be read of it. */
    public record Unread(String card, int line, String text) {}

    UnsupportedCards(Collection<Unread> cards) {
        super(null, null, false, false);
        this.cards = List.copyOf(cards);
    }

    public List<Unread> cards() {
        return cards;
    }
}
