package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.files.Misuse;
import io.github.manarete.internal.game.effects.TokenNodes;
import io.github.manarete.internal.model.state.Subtypes;
import io.github.manarete.internal.model.state.TokenReferences;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Defining and creating tokens (111). */
public final class Tokens {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}'-]*+");

    private Tokens() {}

    /** You create tokens; see {@link #token} for the description. */
    public static Effect create(int count, String description, Entering.Detail... details) {
        return create(Selectors.you(), Amounts.number(count), token(description), details);
    }

    /** Each of these players "creates" so many of this token, which {@link #token} describes (701.7a). */
    public static Effect create(Selector players, Amount count, CardDefinition token, Entering.Detail... details) {
        return new TokenNodes.Create(players, count, token, Entering.nodes(details), List.of());
    }

    /** An effect made by {@code create}, whose token's power and toughness are worked out as it is created. */
    public static Effect sized(Effect creation, Amount power, Amount toughness) {
        TokenNodes.Create old = creation(creation);
        return new TokenNodes.Create(
                old.who(), old.count(), old.token(), old.details(), List.of(Modifications.setSize(power, toughness)));
    }

    /** A {@link #token} with a name of its own, as in "a token named Scrap" (111.4). */
    public static CardDefinition namedToken(String name, String description, AbilityDefinition... abilities) {
        return CardDefinition.of(token(description, abilities).faces().get(0).withName(name));
    }

    /** Several kinds of token that one instruction creates at once; each is an effect made by {@code create}. */
    public static Effect createTogether(Effect... creations) {
        return creations.length == 1
                ? creations[0]
                : new TokenNodes.Together(
                        Arrays.stream(creations).map(Tokens::creation).toList());
    }

    /**
     * A token as cards describe one: a predefined one such as {@code Treasure} (111.10), or such as {@code 1/1 white
     * Soldier creature with lifelink}. It is named after its subtypes (111.4). Your own tokens and subtypes count
     * too; a word that no rule defines is an error when the rules are loaded.
     *
     * @param abilities any that it has besides keywords
     * @throws IllegalArgumentException if the description has something that is no size or word
     */
    public static CardDefinition token(String description, AbilityDefinition... abilities) {
        CardDefinition whole = PredefinedTokens.named(description.strip());
        if (whole != null && abilities.length == 0) {
            return whole;
        }
        String[] halves = description.strip().split("\\s+with\\s+", 2);
        Characteristics token = Characteristics.NONE;
        for (String word : halves[0].split("[\\s,]+")) {
            token = withWord(token, word, description);
        }
        token = PredefinedTokens.completing(token);

        if (token.typeLine().types().isEmpty()
                || !token.typeLine().subtypes().stream().allMatch(Subtypes::known)) {
            token = TokenReferences.marked(token, description);
        }
        for (String keyword : halves.length == 1
                ? List.<String>of()
                : List.of(halves[1].split("\\s*,\\s*(?:and\\s+)?|\\s+and\\s+"))) {
            token = token.plusAbilities(Keywords.plain(keyword.toLowerCase(Locale.ROOT)));
        }
        String name = TokenReferences.nameFor(token.typeLine());
        return CardDefinition.of(token.withName(name).plusAbilities(List.of(abilities)));
    }

    private static Characteristics withWord(Characteristics token, String word, String description) {
        String lower = word.toLowerCase(Locale.ROOT);
        Matcher size = SIZE.matcher(word);
        if (size.matches()) {
            return token.withPowerAndToughness(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        }
        if (List.of("and", "colorless", "token").contains(lower)) {
            return token;
        }
        if (Arrays.stream(Color.values()).anyMatch(color -> color.word().equals(lower))) {
            return token.withColors(Stream.concat(token.colors().stream(), Stream.of(Color.of(word)))
                    .toList());
        }
        try {
            TypeLine more = Subtypes.named(word)
                    .map(subtype -> TypeLine.of("— " + subtype))
                    .orElseGet(() -> TypeLine.of(word));
            return token.withTypeLine(token.typeLine().plus(more));
        } catch (IllegalArgumentException e) {
            if (WORD.matcher(word).matches()) {
                return token.withTypeLine(token.typeLine().plus(new TypeLine(List.of(), List.of(), List.of(word))));
            }
            throw new IllegalArgumentException(
                    "'" + word + "' in the token '" + description + "' is no size, color or type", e);
        }
    }

    private static TokenNodes.Create creation(Effect effect) {
        if (effect instanceof TokenNodes.Create creation) {
            return creation;
        }
        throw new Misuse("this effect is not the creation of a token", "Give it an effect made by create(...).");
    }
}
