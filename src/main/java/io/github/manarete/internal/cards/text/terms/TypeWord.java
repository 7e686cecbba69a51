package io.github.manarete.internal.cards.text.terms;

import static io.github.manarete.effect.Filters.ofType;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Word;
import io.github.manarete.internal.cards.text.parse.Inflection;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.model.state.KnownSubtypes;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A card type or subtype as a word of text, such as "creatures" or "Elves".
 *
 * @param added what DRL says of it, if it is no standard one
 */
public record TypeWord(String singular, boolean subtype, boolean plural, KnownSubtypes.@Nullable Added added) {
    private static final Map<String, TypeWord> BY_SPELLING = spellings();

    private TypeWord(String singular, boolean subtype, boolean plural) {
        this(singular, subtype, plural, null);
    }

    private static Map<String, TypeWord> spellings() {
        Map<String, TypeWord> words = new HashMap<>();
        for (CardType type : CardType.values()) {
            String noun = type.name().toLowerCase(Locale.ROOT);
            words.put(noun, new TypeWord(noun, false, false));
            words.put(Inflection.withS(noun), new TypeWord(noun, false, true));
            for (String subtype : Subtypes.of(type)) {
                Inflection.plurals(subtype)
                        .forEach(plural -> words.putIfAbsent(plural, new TypeWord(subtype, true, true)));
                words.put(subtype, new TypeWord(subtype, true, false));
            }
        }
        return Map.copyOf(words);
    }

    private static @Nullable TypeWord ofWord(DefinedWords defined, Word word) {
        return of(defined, word.written());
    }

    /** The standard or added type that is spelt so, or null. */
    static @Nullable TypeWord of(DefinedWords defined, String written) {
        KnownSubtypes.Added added = defined.index().subtypes().get(written);
        return added == null ? of(written) : new TypeWord(added.name(), true, !written.equals(added.name()), added);
    }

    /** The standard type that is spelt so, or null. A subtype is capitalized. */
    public static @Nullable TypeWord of(String written) {
        TypeWord exact = BY_SPELLING.get(written);
        if (exact != null || written.isEmpty() || !Character.isUpperCase(written.charAt(0))) {
            return exact;
        }
        return BY_SPELLING.get(written.toLowerCase(Locale.ROOT));
    }

    public static Phrase<TypeWord> phrase() {
        return new Phrase<TypeWord>()
                .add("#", Phrase.definedWord(TypeWord::ofWord))
                .is("time lord", new TypeWord("Time Lord", true, false))
                .is("time lords", new TypeWord("Time Lord", true, true))
                .is("urza 's", new TypeWord("Urza's", true, false));
    }

    boolean mayBePlural() {
        return plural
                || Inflection.isOwnPlural(singular)
                || (added != null && added.plurals().contains(singular));
    }

    public Filter filter() {
        return subtype ? ofType(singular) : ofType(CardType.valueOf(singular.toUpperCase(Locale.ROOT)));
    }

    public TypeLine typeLine() {
        return TypeLine.of(subtype ? "— " + singular : singular);
    }

    public Noun noun() {
        return subtype
                ? new Noun.OfSubtype(singular)
                : new Noun.OfType(CardType.valueOf(singular.toUpperCase(Locale.ROOT)));
    }

    private boolean belongsTo(CardType type) {
        return added == null ? Subtypes.belongsTo(singular, type) : added.belongsTo(type);
    }

    /** What "that ..." may call such an object. */
    Stream<Noun> nouns() {
        Stream<Noun> types = Stream.of(CardType.values())
                .filter(type -> subtype && type != CardType.KINDRED && belongsTo(type))
                .map(Noun.OfType::new);
        return Stream.concat(Stream.of(noun()), types);
    }
}
