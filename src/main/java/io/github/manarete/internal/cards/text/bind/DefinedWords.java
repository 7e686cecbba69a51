package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Cost;
import io.github.manarete.internal.model.state.DefinedTerms;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.KnownSubtypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The words that a rule base adds to the grammar. Safe to share between threads. */
public final class DefinedWords {
    /** Stands in a keyword's definition for a cost that is not only mana. */
    public static final String COST = "{cost}";

    private final Glossary glossary;
    private final Map<Object, Object> readings = new ConcurrentHashMap<>();
    private final Index index;
    private final @Nullable Amount valueOfX;
    private final @Nullable Cost cost;

    /** Words with their meaning. */
    public record Term<T>(List<String> words, T meaning) {}

    /** Each kind of term by its first word, and the subtypes that are added by each of their spellings. */
    public record Index(
            Map<String, List<Term<Glossary.Keyword>>> keywords,
            Map<String, List<Term<DefinedTerms.ValuedKeyword>>> valuedKeywords,
            Map<String, List<Term<DefinedTerms.Action>>> actions,
            Map<String, List<Term<DefinedTerms.Action>>> pastActions,
            Map<String, List<Term<String>>> counters,
            Map<String, List<Term<CardDefinition>>> tokens,
            Map<String, KnownSubtypes.Added> subtypes) {}

    public DefinedWords(Glossary glossary) {
        this(glossary, indexOf(glossary), null, null);
    }

    private DefinedWords(Glossary glossary, Index index, @Nullable Amount valueOfX, @Nullable Cost cost) {
        this.glossary = glossary;
        this.index = index;
        this.valueOfX = valueOfX;
        this.cost = cost;
    }

    private static Index indexOf(Glossary glossary) {
        Index all = new Index(
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>());
        DefinedTerms terms = glossary.terms();
        glossary.keywords().forEach(keyword -> index(all.keywords(), keyword.name(), keyword));
        terms.keywords().forEach(keyword -> index(all.valuedKeywords(), keyword.name(), keyword));
        for (DefinedTerms.Action action : terms.actions()) {
            index(all.actions(), action.name(), action);
            index(all.actions(), action.thirdPerson(), action);
            action.past().forEach(past -> index(all.pastActions(), past, action));
        }
        glossary.counters().forEach(kind -> index(all.counters(), kind, kind));
        terms.counters().forEach(kind -> index(all.counters(), kind, kind));
        terms.tokens().forEach((name, token) -> index(all.tokens(), name, token));
        for (KnownSubtypes.Added subtype : terms.subtypes().added()) {
            all.subtypes().put(subtype.name(), subtype);
            subtype.plurals().forEach(plural -> all.subtypes().put(plural, subtype));
        }
        return all;
    }

    /** The same words for the text of a definition, in which X and {@link #COST} may be given. */
    public DefinedWords given(@Nullable Amount x, @Nullable Cost price) {
        return new DefinedWords(glossary, index, x, price);
    }

    public Optional<Amount> valueOfX() {
        return Optional.ofNullable(valueOfX);
    }

    /** What {@link #COST} stands for. */
    public Cost cost() {
        if (cost == null) {
            throw new Misreading(COST + " is no mana symbol");
        }
        return cost;
    }

    /** What paragraphs have been found to mean with these words, for the many cards that share one. */
    public Map<Object, Object> readings() {
        return readings;
    }

    public Set<String> abilityWords() {
        return glossary.terms().abilityWords();
    }

    public Glossary glossary() {
        return glossary;
    }

    public Index index() {
        return index;
    }

    private static <T> void index(Map<String, List<Term<T>>> byFirstWord, String name, T meaning) {
        List<String> words =
                Word.split(name.replace('’', '\'')).stream().map(Word::text).toList();
        byFirstWord.computeIfAbsent(words.get(0), first -> new ArrayList<>()).add(new Term<>(words, meaning));
    }
}
