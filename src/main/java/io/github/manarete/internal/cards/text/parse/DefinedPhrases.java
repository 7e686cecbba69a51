package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.cards.text.bind.DefinedWords.Term;
import io.github.manarete.internal.cards.text.bind.Word;
import io.github.manarete.internal.model.state.DefinedTerms;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the {@link DefinedWords} of whichever rule base a card is compiled for. */
public final class DefinedPhrases {
    private DefinedPhrases() {}

    /** A keyword that has no cost or number. */
    public static Phrase<Glossary.Keyword> keyword() {
        return new Phrase<>((parser, place) -> read(parser.defined().index().keywords(), parser, place));
    }

    /** The name of a keyword that has a cost or number. */
    public static Phrase<DefinedTerms.ValuedKeyword> valuedKeyword() {
        return new Phrase<>((parser, place) -> read(parser.defined().index().valuedKeywords(), parser, place));
    }

    /** The verb of a keyword action, in either form. */
    public static Phrase<DefinedTerms.Action> action() {
        return new Phrase<>((parser, place) -> read(parser.defined().index().actions(), parser, place));
    }

    /** The same in the past tense. */
    public static Phrase<DefinedTerms.Action> pastAction() {
        return new Phrase<>((parser, place) -> read(parser.defined().index().pastActions(), parser, place));
    }

    /** The name of a predefined token. */
    public static Phrase<CardDefinition> token() {
        return new Phrase<>((parser, place) -> read(parser.defined().index().tokens(), parser, place));
    }

    /** A kind of counter, which may be a keyword (122.1b). */
    public static Phrase<String> counter() {
        return new Phrase<>((parser, place) -> read(parser.defined().index().counters(), parser, place));
    }

    private static <T> List<Parse<T>> read(Map<String, List<Term<T>>> byFirstWord, Parser parser, int place) {
        Word first = parser.word(place);
        List<Term<T>> terms = first == null ? null : byFirstWord.get(first.text());
        if (terms == null) {
            return List.of();
        }
        List<Parse<T>> parses = new ArrayList<>();
        for (Term<T> term : terms) {
            int end = place + term.words().size();
            if (parser.word(end - 1) != null && parser.texts(place, end).equals(term.words())) {
                parses.add(new Parse<>(end, discourse -> term.meaning()));
            }
        }
        return parses;
    }
}
