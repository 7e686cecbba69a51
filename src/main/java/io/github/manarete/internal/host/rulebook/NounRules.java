package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Supertype;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.text.RulesText;
import io.github.manarete.internal.cards.text.parse.Inflection;
import io.github.manarete.internal.cards.text.terms.Lexicon;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.KeywordReferences;
import io.github.manarete.internal.model.state.KnownSubtypes;
import io.github.manarete.internal.model.state.Subtypes;
import io.github.manarete.internal.model.state.TermDefinition;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gathers and checks the terms that have no meaning of their own: subtypes, kinds of counter and ability words. */
final class NounRules {
    private static final Pattern SUBTYPE = Pattern.compile("\\p{Lu}\\p{L}*+(?:-\\p{L}++|'(?!s\\b)\\p{L}++)*+");
    private static final Pattern WORDS = Pattern.compile(TermForm.WORDS);
    private static final Pattern LABEL = Pattern.compile("\\p{L}[^—•|()\\v]{0,59}(?<! )");

    private final Map<String, KnownSubtypes.Added> subtypes = new TreeMap<>();
    private final Set<String> counters = new HashSet<>();
    private final Set<String> abilityWords = new HashSet<>();
    private final Consumer<String> notices;

    NounRules(Consumer<String> notices) {
        this.notices = notices;
    }

    KnownSubtypes subtypes() {
        return new KnownSubtypes(subtypes.values());
    }

    Set<String> counters() {
        return counters;
    }

    Set<String> abilityWords() {
        return abilityWords;
    }

    void add(TermDefinition.Subtype subtype, TermSite site) {
        String name = subtype.name();
        List<String> plurals = subtype.plural().isEmpty() ? Inflection.plurals(name) : List.of(subtype.plural());
        for (String word : List.of(name, subtype.plural().isEmpty() ? name : subtype.plural())) {
            if (!SUBTYPE.matcher(word).matches()) {
                throw site.error(
                        '"' + word + "\" is no name for a subtype", "Write one word with a capital, like Voidling.");
            }
        }
        if (Subtypes.named(name).filter(name::equals).isPresent() && Subtypes.belongsTo(name, subtype.type())) {
            notices.accept(site.place() + ": " + name + " is already a built-in subtype");
            return;
        }
        List<String> spellings =
                Stream.concat(Stream.of(name), plurals.stream()).toList();
        for (String word : spellings) {
            if (TypeWord.of(word) != null
                    || Subtypes.known(word)
                    || Stream.of(Color.values(), Supertype.values(), new String[] {"token", "card", "permanent", "spell"
                            })
                            .flatMap(Arrays::stream)
                            .anyMatch(taken -> taken.toString().equalsIgnoreCase(word))) {
                throw clash(site, word);
            }
            for (KnownSubtypes.Added other : subtypes.values()) {
                if (other.name().equals(word) || other.plurals().contains(word)) {
                    throw site.error(word + " already means the subtype " + other.name(), "Choose another word.");
                }
            }
        }
        subtypes.put(name, new KnownSubtypes.Added(name, subtype.type(), plurals));
    }

    /** A token's own name among its subtypes needs no definition of its own, as Treasure needs none. */
    void addSubtypeOf(TermDefinition.Token token, TypeLine types, TermSite site) {
        if (types.subtypes().contains(token.name())
                && !types.types().isEmpty()
                && subtypes().named(token.name()).isEmpty()) {
            CardType type = types.types().contains(CardType.CREATURE)
                    ? CardType.CREATURE
                    : types.types().get(0);
            add(new TermDefinition.Subtype(type, token.name(), ""), site);
        }
    }

    void add(TermDefinition.Counter counter, TermSite site, Glossary keywords) {
        String kind = KeywordReferences.id(counter.name());
        if (!WORDS.matcher(counter.name()).matches() || kind.matches(".*\\bcounters?")) {
            throw site.error(
                    '"' + counter.name() + "\" is no name for a kind of counter",
                    "Write what comes before the word \"counter\", like \"spark\".");
        }
        if (keywords.counters().contains(kind)) {
            throw site.error(kind + " is already a keyword counter", "Choose another word.");
        }
        if (Lexicon.COUNTERS.contains(kind)) {
            notices.accept(site.place() + ": " + kind + " is already a built-in kind of counter");
        } else {
            counters.add(kind);
        }
    }

    /** @param reads whether the compiler reads a line without being taught this */
    void add(TermDefinition.AbilityWord word, TermSite site, Glossary keywords, Predicate<String> reads) {
        String name = word.name().replace('’', '\'');
        if (!LABEL.matcher(name).matches()) {
            throw site.error(
                    '"' + name + "\" is no name for an ability word",
                    "Write what comes before the dash, like Landfall.");
        }
        String line = name + " — {1}: Draw a card.";
        if (!RulesText.paragraphs(line).equals(List.of(line))) {
            notices.accept(site.place() + ": " + name + " is already a built-in ability word");
        } else if (keywords.knowsKeyword(name)
                || name.matches("(?i)[ivx, ]+|choose\\b.*|to solve|companion|forecast|visit")
                || reads.test(line)) {
            throw clash(site, name);
        } else {
            abilityWords.add(name.toLowerCase(Locale.ROOT));
        }
    }

    static InputException clash(TermSite site, String words) {
        return site.error('"' + words + "\" already has a meaning in card text", "Choose another word.");
    }
}
