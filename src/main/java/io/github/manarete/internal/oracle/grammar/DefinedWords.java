package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.internal.state.Glossary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words that a rule base adds to the grammar. Immutable and safe to share between threads. */
public final class DefinedWords {
    private final Glossary glossary;
    private final Map<String, List<Term<Glossary.Keyword>>> keywords = new HashMap<>();
    private final Map<String, List<Term<String>>> counters = new HashMap<>();

    private record Term<T>(List<String> words, T meaning) {}

    public DefinedWords(Glossary glossary) {
        this.glossary = glossary;
        glossary.keywords().forEach(keyword -> index(keywords, keyword.name().replace('’', '\''), keyword));
        glossary.counters().forEach(kind -> index(counters, kind, kind));
    }

    public Glossary glossary() {
        return glossary;
    }

    /** A keyword that has no cost or number. */
    public static Phrase<Glossary.Keyword> keyword() {
        return new Phrase<>((parser, place) -> read(parser.defined().keywords, parser, place));
    }

    /** The kind of a keyword counter (122.1b). */
    public static Phrase<String> keywordCounter() {
        return new Phrase<>((parser, place) -> read(parser.defined().counters, parser, place));
    }

    private static <T> void index(Map<String, List<Term<T>>> byFirstWord, String name, T meaning) {
        List<String> words = Word.split(name).stream().map(Word::text).toList();
        byFirstWord.computeIfAbsent(words.get(0), first -> new ArrayList<>()).add(new Term<>(words, meaning));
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
