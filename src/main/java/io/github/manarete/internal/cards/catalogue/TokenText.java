package io.github.manarete.internal.cards.catalogue;

import io.github.manarete.effect.Tokens;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.TokenReferences;
import java.util.Optional;

/** Reads a user's description of a token. */
public final class TokenText {
    private TokenText() {}

    /** The token described, or nothing if the text describes none. */
    public static Optional<CardDefinition> parse(String description, Glossary glossary) {
        try {
            return Optional.of(TokenReferences.resolve(Tokens.token(description), glossary.terms()));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }
}
