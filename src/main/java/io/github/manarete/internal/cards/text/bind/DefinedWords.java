package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The words that a rule base adds to the grammar. Safe to share between threads. */
public final class DefinedWords {
    private final Glossary glossary;
    private final Map<Object, Object> readings = new ConcurrentHashMap<>();
    private final Map<String, List<Term<Glossary.Keyword>>> keywords = new HashMap<>();
    private final Map<String, List<Term<String>>> counters = new HashMap<>();

    /** Words with their meaning. */
    public record Term<T>(List<String> words, T meaning) {}

    public DefinedWords(Glossary glossary) {
        this.glossary = glossary;
        glossary.keywords().forEach(keyword -> index(keywords, keyword.name().replace('’', '\''), keyword));
        glossary.counters().forEach(kind -> index(counters, kind, kind));
    }

    /** What paragraphs have been found to mean with these words, for the many cards that share one. */
    public Map<Object, Object> readings() {
        return readings;
    }

    public Glossary glossary() {
        return glossary;
    }

    /** By their first word. */
    public Map<String, List<Term<Glossary.Keyword>>> keywords() {
        return Collections.unmodifiableMap(keywords);
    }

    /** By their first word. */
    public Map<String, List<Term<String>>> counters() {
        return Collections.unmodifiableMap(counters);
    }

    private static <T> void index(Map<String, List<Term<T>>> byFirstWord, String name, T meaning) {
        List<String> words = Word.split(name).stream().map(Word::text).toList();
        byFirstWord.computeIfAbsent(words.get(0), first -> new ArrayList<>()).add(new Term<>(words, meaning));
    }
}
