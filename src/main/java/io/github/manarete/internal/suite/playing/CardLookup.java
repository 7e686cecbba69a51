package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.CardDefinition;
import java.util.List;
import java.util.Optional;

/** The cards that a position may name. */
public interface CardLookup {
    /** The card with this name or a face of this name. It throws if the card cannot be played in full. */
    Optional<CardDefinition> find(String name);

    /** Whether a card or a face has this name, playable or not. */
    boolean knows(String name);

    /** The real name for a flavor name or a printed one. */
    String realName(String name);

    /** The token that is described so, if any is. */
    Optional<CardDefinition> token(String description);

    List<String> names();
}
