package io.github.manarete.internal.cards.text.bind;

import java.util.List;
import java.util.Locale;

/** What an instruction did to objects, as in "the exiled card" and "destroyed this way". */
public enum Verb implements Noun {
    DESTROYED,
    EXILED,
    SACRIFICED,
    DISCARDED,
    MILLED,
    RETURNED,
    COUNTERED,
    SHUFFLED,
    PUT,
    CHOSEN;

    /** Those that text follows with "this way". */
    public static final List<Verb> THIS_WAY = List.of(DESTROYED, EXILED, SACRIFICED, DISCARDED, MILLED, RETURNED);

    public String participle() {
        return name().toLowerCase(Locale.ROOT);
    }
}
