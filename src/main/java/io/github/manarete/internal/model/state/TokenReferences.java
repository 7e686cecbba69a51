package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.files.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the vocabulary, which knows no rule base, speaks of a token whose name or subtypes are not standard: it keeps the
 * words as subtypes, and marks the token. A {@link Glossary} then says what they mean, or that they mean nothing.
 */
public final class TokenReferences {
    private static final String KEY = "described token";

    private TokenReferences() {}

    /** A token that no rule base has, with its description. */
    public static final class Unknown extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        private final String description;
        private final String hint;

        Unknown(String problem, String description, String hint) {
            super(problem);
            this.description = description;
            this.hint = hint;
        }

        public String description() {
            return description;
        }

        public String hint() {
            return hint;
        }
    }

    public static Characteristics marked(Characteristics token, String description) {
        return token.plusAbilities(
                List.of(AbilityDefinition.of(description, new Behavior.Static()).withKey(KEY)));
    }

    /** The name of a token that has no other (111.4). */
    public static String nameFor(TypeLine types) {
        return Stream.concat(types.subtypes().stream(), Stream.of("Token")).collect(Collectors.joining(" "));
    }

    /**
     * The token that is meant; the same instance if it is not marked.
     *
     * @throws Unknown if the rule base has no such token or subtype
     */
    public static CardDefinition resolve(CardDefinition token, DefinedTerms terms) {
        Characteristics face = token.faces().get(0);
        for (AbilityDefinition mark : face.abilities()) {
            if (mark.key().equals(KEY)) {
                List<AbilityDefinition> own = new ArrayList<>(face.abilities());
                own.remove(mark);
                return CardDefinition.of(meant(face.withAbilities(own), mark.text(), terms));
            }
        }
        return token;
    }

    /**
     * Abilities or effects with every token in them resolved.
     *
     * @throws Unknown if the rule base has no such token or subtype
     */
    public static <T> T resolveAll(T value, DefinedTerms terms) {
        return Rewriter.ofDefinitions(token -> resolve(
                        new CardDefinition(
                                token.name(),
                                token.layout(),
                                token.faces().stream()
                                        .map(face -> face.withAbilities(resolveAll(face.abilities(), terms)))
                                        .toList(),
                                token.statedIdentity()),
                        terms))
                .rewrite(value);
    }

    private static Characteristics meant(Characteristics face, String description, DefinedTerms terms) {
        TypeLine line = face.typeLine();
        CardDefinition predefined =
                terms.tokens().get(String.join(" ", line.subtypes()).toLowerCase(Locale.ROOT));
        if (predefined != null && line.types().isEmpty()) {
            Characteristics whole = predefined.faces().get(0);
            return whole.withTypeLine(whole.typeLine().plus(new TypeLine(line.supertypes(), List.of(), List.of())))
                    .withColors(face.colors().isEmpty() ? whole.colors() : face.colors())
                    .plusAbilities(face.abilities());
        }
        List<String> subtypes = line.subtypes().stream()
                .map(word -> terms.subtypes().named(word).orElseThrow(() -> unknown(word, description, terms)))
                .toList();
        if (line.types().isEmpty()) {
            throw new Unknown(
                    "'" + description + "' has no card type",
                    description,
                    "Write it like 1/1 white Soldier creature, or define it with game.defineToken.");
        }
        TypeLine spelt = new TypeLine(line.supertypes(), line.types(), subtypes);
        Characteristics token = face.withTypeLine(spelt);
        return face.name().equals(nameFor(line)) ? token.withName(nameFor(spelt)) : token;
    }

    private static Unknown unknown(String word, String description, DefinedTerms terms) {
        List<String> known = new ArrayList<>(terms.tokens().keySet());
        Stream.of(Color.values()).forEach(color -> known.add(color.word()));
        for (CardType type : CardType.values()) {
            known.add(type.name().toLowerCase(Locale.ROOT));
            known.addAll(terms.subtypes().of(type));
        }
        return new Unknown(
                "'" + word + "' in the token '" + description + "' is no size, color or type",
                description,
                Spelling.hint(word, known, "Define it with game.defineSubtype or game.defineToken."));
    }
}
