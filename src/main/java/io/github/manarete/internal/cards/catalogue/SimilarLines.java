package io.github.manarete.internal.cards.catalogue;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.RulesText;
import io.github.manarete.internal.files.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the lines of playable cards that are worded most like a text: the cosine of their words and pairs of words,
 * where rare ones weigh more. Making one reads all the card data, so keep it for many searches. Immutable.
 */
public final class SimilarLines {
    private static final Pattern WORD = Pattern.compile("\\{[^{}]{1,5}}|[+-]?\\w+/[+-]?\\w+|[\\p{L}\\d]+|[~:]");
    private static final Pattern ITSELF = Pattern.compile(
            "\\bcardname\\b|\\bthis (?:creature|artifact|enchantment|land|permanent|spell|card|aura|equipment)\\b");

    /** More words than any line has. It bounds the time that a search takes. */
    private static final int MOST_WORDS = 200;

    private static final int SHORTEST_TYPO = 4;

    private final Catalogue catalogue;
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, List<Integer>> linesByTerm = new HashMap<>();
    private final List<String> words;
    private final double[] squaredLengths;

    /**
     * A line that is like the text.
     *
     * @param card the name of its card
     * @param text without reminder text
     * @param likeness above 0, and 1 for the same words
     */
    public record Match(String card, String text, double likeness) {}

    /** @param cardLength how much text the whole card has */
    private record Line(String card, String text, int cardLength) {}

    public SimilarLines(Catalogue catalogue) {
        this.catalogue = catalogue;
        catalogue.data().all().forEach(this::add);
        catalogue.defined().stream()
                .filter(card -> catalogue.data().find(card.name()).isEmpty())
                .forEach(this::add);
        squaredLengths = new double[lines.size()];
        linesByTerm.values().forEach(places -> addWeight(places, squaredLengths));
        words = linesByTerm.keySet().stream().filter(StringUtils::isAlpha).toList();
    }

    /**
     * The nearest line of each playable card that shares a word with the text, nearest first, and among equals the card
     * with the least text. A word that no card has is taken for the nearest that one has. Cards are compiled as the
     * stream is read, so limit it.
     */
    public Stream<Match> nearest(String text) {
        double[] shared = new double[lines.size()];
        double squaredLength = 0;
        for (String term : terms(words(text, "").stream().map(this::known).toList())) {
            squaredLength += addWeight(linesByTerm.getOrDefault(term, List.of()), shared);
        }
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < shared.length; place++) {
            if (shared[place] > 0) {
                // Rounded, so that the order of a sum does not part equals.
                shared[place] = (float) (shared[place] / Math.sqrt(squaredLength * squaredLengths[place]));
                places.add(place);
            }
        }
        places.sort(Comparator.<Integer>comparingDouble(place -> -shared[place])
                .thenComparingInt(place -> lines.get(place).cardLength()));
        Set<String> seen = new HashSet<>();
        return places.stream()
                .map(place ->
                        new Match(lines.get(place).card(), lines.get(place).text(), shared[place]))
                .filter(match -> seen.add(match.card()) && playable(match.card()));
    }

    private boolean playable(String name) {
        try {
            return catalogue.find(name).isPresent();
        } catch (UnplayableCardException e) {
            return false;
        }
    }

    /** Adds the squared weight of a term to the sums of the lines that have it, and returns it. */
    private double addWeight(List<Integer> places, double[] sums) {
        double weight = Math.pow(Math.log(1 + (double) lines.size() / Math.max(1, places.size())), 2);
        places.forEach(place -> sums[place] += weight);
        return weight;
    }

    private String known(String word) {
        return linesByTerm.containsKey(word) || word.length() < SHORTEST_TYPO
                ? word
                : Spelling.nearest(word, words).orElse(word);
    }

    private void add(CardData card) {
        int length = card.faces().stream()
                .mapToInt(face -> face.oracleText().length())
                .sum();
        card.faces().forEach(face -> RulesText.paragraphs(face.oracleText())
                .forEach(text -> add(new Line(card.name(), text, length), face.name())));
    }

    private void add(CardDefinition card) {
        List<String> texts = card.faces().stream()
                .flatMap(face -> face.abilities().stream())
                .map(AbilityDefinition::text)
                .distinct()
                .toList();
        int length = String.join("", texts).length();
        texts.forEach(text -> add(new Line(card.name(), text, length), card.name()));
    }

    private void add(Line line, String name) {
        Integer place = lines.size();
        lines.add(line);
        terms(words(line.text(), name)).forEach(term -> linesByTerm
                .computeIfAbsent(term, none -> new ArrayList<>())
                .add(place));
    }

    /** In lower case and the singular, with {@code ~} for the card itself. */
    private static List<String> words(String text, String name) {
        String named =
                name.isEmpty() ? text : text.replace(name, "~").replace(StringUtils.substringBefore(name, ", "), "~");
        return WORD.matcher(ITSELF.matcher(Spelling.fold(named)).replaceAll("~"))
                .results()
                .limit(MOST_WORDS)
                .map(MatchResult::group)
                .map(word -> word.length() > 3 && word.endsWith("s") ? StringUtils.chop(word) : word)
                .toList();
    }

    private static Set<String> terms(List<String> words) {
        Set<String> terms = new LinkedHashSet<>(words);
        for (int next = 1; next < words.size(); next++) {
            terms.add(words.get(next - 1) + " " + words.get(next));
        }
        return terms;
    }
}
