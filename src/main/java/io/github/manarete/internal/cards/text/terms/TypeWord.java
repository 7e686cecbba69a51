package io.github.manarete.internal.cards.text.terms;

import static io.github.manarete.effect.Filters.ofType;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Word;
import io.github.manarete.internal.cards.text.parse.Inflection;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.model.state.Subtypes;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A card type or subtype as a word of text, such as "creatures" or "Elves". */
public record TypeWord(String singular, boolean subtype, boolean plural) {
    private static final Map<String, TypeWord> BY_SPELLING = spellings();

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

    private static @Nullable TypeWord ofWord(Word word) {
        return of(word.written());
    }

    /** The type that is spelt so, or null. A subtype is capitalized. */
    public static @Nullable TypeWord of(String written) {
        TypeWord exact = BY_SPELLING.get(written);
        if (exact != null || written.isEmpty() || !Character.isUpperCase(written.charAt(0))) {
            return exact;
        }
        return BY_SPELLING.get(written.toLowerCase(Locale.ROOT));
    }

    public static Phrase<TypeWord> phrase() {
        return new Phrase<TypeWord>()
                .add("#", Phrase.word(TypeWord::ofWord))
                .is("time lord", new TypeWord("Time Lord", true, false))
                .is("time lords", new TypeWord("Time Lord", true, true))
                .is("urza 's", new TypeWord("Urza's", true, false));
    }

    boolean mayBePlural() {
        return plural || Inflection.isOwnPlural(singular);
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

    /** What "that ..." may call such an object. */
    Stream<Noun> nouns() {
        Stream<Noun> types = Stream.of(CardType.values())
                .filter(type -> subtype && type != CardType.KINDRED && Subtypes.belongsTo(singular, type))
                .map(Noun.OfType::new);
        return Stream.concat(Stream.of(noun()), types);
    }
}
