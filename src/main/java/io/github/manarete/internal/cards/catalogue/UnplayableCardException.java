package io.github.manarete.internal.cards.catalogue;

import java.util.List;

/** A card is known, but has text that the engine cannot play. */
public final class UnplayableCardException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String card;
    private final transient List<String> unread;

    public UnplayableCardException(String card, List<String> unread) {
        super(card + " has text that cannot be played: " + String.join("; ", unread));
        this.card = card;
        this.unread = List.copyOf(unread);
    }

    public String card() {
        return card;
    }

    /** The words that were not understood. */
    public List<String> unread() {
        return unread;
    }
}
