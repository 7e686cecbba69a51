package io.github.manarete.internal.host.rulebook;

import io.github.manarete.effect.Tokens;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.internal.cards.catalogue.TokenText;
import io.github.manarete.internal.cards.text.DefinitionText;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.KeywordReferences;
import io.github.manarete.internal.model.state.TermDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Checks the definition of a predefined token (111.10), and makes the token. */
final class TokenRules {
    private static final Pattern NAME = Pattern.compile("\\p{Lu}[\\p{L}-]*+(?: \\p{L}[\\p{L}-]*+)*+");

    private TokenRules() {}

    static void checkName(TermDefinition.Token token, TermSite site) {
        String name = token.name();
        if (!NAME.matcher(name).matches() || name.matches("(?i).*\\btokens?")) {
            throw site.error(
                    '"' + name + "\" is no name for a token",
                    "Write what comes before the word \"token\", with a capital, like Treasure.");
        }
        Characteristics read = Tokens.token(name).faces().get(0);
        if (TokenText.parse(name, Glossary.EMPTY).isPresent()
                || !read.colors().isEmpty()
                || !read.typeLine().supertypes().isEmpty()
                || !String.join(" ", read.typeLine().subtypes()).equalsIgnoreCase(name)) {
            throw NounRules.clash(site, name);
        }
    }

    /** As its description has it, with any words that are not standard still in doubt. */
    static CardDefinition described(TermDefinition.Token token, TermSite site) {
        try {
            return Tokens.token(token.description());
        } catch (IllegalArgumentException e) {
            throw site.error(String.valueOf(e.getMessage()), "Write it like 1/1 white Soldier creature.");
        }
    }

    /** @throws IllegalArgumentException if its text is not understood */
    static CardDefinition whole(TermDefinition.Token token, TermSite site, Glossary known, DefinitionText compiler) {
        Characteristics face = TermSite.withTokens(described(token, site), site.rule(), known.terms())
                .faces()
                .get(0);
        for (AbilityDefinition ability : face.abilities()) {
            if (KeywordReferences.is(ability) && !known.knowsKeyword(ability.text())) {
                throw new IllegalArgumentException("no rule defines the keyword \"" + ability.text() + '"');
            }
        }
        // One that is not called by its subtype has that name, as a Walker has (111.10d).
        Characteristics named = face.typeLine().subtypes().contains(token.name()) ? face : face.withName(token.name());
        List<AbilityDefinition> more = new ArrayList<>(compiler.ofToken(token.text(), named));
        token.abilities().forEach(ability -> more.add(ability.withKey(named.name() + "/" + (more.size() + 1))));
        return CardDefinition.of(named.plusAbilities(more));
    }
}
