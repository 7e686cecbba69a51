package io.github.manarete.internal.cards.catalogue;

import io.github.manarete.effect.Tokens;
import io.github.manarete.fact.CardDefinition;
import java.util.Optional;

/** Reads a user's description of a token. */
public final class TokenText {
    private TokenText() {}

    /** The token described, or nothing if the text describes none. */
    public static Optional<CardDefinition> parse(String description) {
        try {
            return Optional.of(Tokens.token(description));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
