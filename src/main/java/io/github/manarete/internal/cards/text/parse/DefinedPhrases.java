package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.DefinedWords.Term;
import io.github.manarete.internal.cards.text.bind.Word;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the {@link DefinedWords} of whichever rule base a card is compiled for. */
public final class DefinedPhrases {
    private DefinedPhrases() {}

    /** A keyword that has no cost or number. */
    public static Phrase<Glossary.Keyword> keyword() {
        return new Phrase<>((parser, place) -> read(parser.defined().keywords(), parser, place));
    }

    /** The kind of a keyword counter (122.1b). */
    public static Phrase<String> keywordCounter() {
        return new Phrase<>((parser, place) -> read(parser.defined().counters(), parser, place));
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
