package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.KeywordValues;
import java.util.List;
import java.util.function.Function;

/** What one call in the {@code cards} group says about a word of card text, not yet checked. */
public sealed interface TermDefinition {
    /** As the rule wrote it. */
    String name();

    /** A keyword whose meaning is rules text. */
    record KeywordByText(String name, String text) implements TermDefinition {}

    record Keyword(String name, Function<KeywordValues, List<AbilityDefinition>> meaning) implements TermDefinition {}

    /** A keyword action whose meaning is rules text. */
    record ActionByText(String name, String text) implements TermDefinition {}

    record Action(String name, Function<KeywordValues, Effect> meaning) implements TermDefinition {}

    record AbilityWord(String name) implements TermDefinition {}

    /** @param plural empty if it is regular */
    record Subtype(CardType type, String name, String plural) implements TermDefinition {}

    record Counter(String name) implements TermDefinition {}

    /** A predefined token, with its abilities as rules text or as they are. */
    record Token(String name, String description, String text, List<AbilityDefinition> abilities)
            implements TermDefinition {}
}
