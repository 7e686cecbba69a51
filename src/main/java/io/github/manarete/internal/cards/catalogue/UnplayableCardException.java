package io.github.manarete.internal.cards.catalogue;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A card is known, but has text that the engine cannot play. */
public final class UnplayableCardException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String card;
    private final transient List<String> unread;
    private final transient Supplier<List<String>> advice;

    public UnplayableCardException(String card, List<String> unread) {
        this(card, unread, List::of);
    }

    UnplayableCardException(String card, List<String> unread, Supplier<List<String>> advice) {
        super(card + " has text that cannot be played: " + String.join("; ", unread));
        this.card = card;
        this.advice = advice;
        this.unread = List.copyOf(unread);
    }

    public String card() {
        return card;
    }

    /** What to write instead, as indented lines to follow the message. It takes a search, so ask only to show it. */
    public String advice() {
        return advice.get().stream().map(sentence -> "\n    " + sentence).collect(Collectors.joining());
    }

    /** The words that were not understood. */
    public List<String> unread() {
        return unread;
    }
}
