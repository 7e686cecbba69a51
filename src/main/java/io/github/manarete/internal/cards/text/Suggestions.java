package io.github.manarete.internal.cards.text;

import io.github.manarete.fact.CardType;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.parse.Inflection;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.cards.text.terms.TypeWord;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds, for a line that was not understood, the nearest wording that is. What it finds is offered, never played. */
public final class Suggestions {
    private static final Rewrites LIKELY = Rewrites.load("likely-wordings.txt");
    private static final Pattern WORD = Pattern.compile("(?<![{/\\p{L}'])\\p{L}{2,}+(?:'t)?");
    private static final List<String> OFTEN_LEFT_OUT = List.of(
            "target", "a", "card", "creature", "spell", "you", "the", "of", "to", "token", "life", "damage", "your");
    private static final Set<String> OFTEN_SPARE = Set.of(
            "a", "an", "the", "of", "to", "then", "also", "all", "will", "must", "card", "mana", "that", "for", "up");

    /** It bounds the time that a line takes. */
    private static final int MOST_TRIES = 250;

    private static final int SPELLINGS = 3;
    private static final int MOST_MISSPELT = 3;

    private final CardCompiler compiler;
    private final Set<String> known = new TreeSet<>();

    /**
     * What can be said of a line.
     *
     * @param wording one that compiles, or the empty string
     * @param unknown its words that nothing in the grammar has
     */
    public record Suggestion(String wording, List<String> unknown) {}

    public Suggestions(CardCompiler compiler) {
        Glossary glossary = compiler.glossary();
        this.compiler = new CardCompiler(glossary, SuppliedLines.NONE);
        Phrasebook book = Phrasebook.standard();
        known.addAll(Phrase.words(List.of(book.line(), book.spell())));
        List<String> names = new ArrayList<>(glossary.keywordIds());
        names.addAll(glossary.terms().counters());
        names.addAll(glossary.terms().tokens().keySet());
        glossary.terms().actions().forEach(action -> names.addAll(List.of(action.name(), action.name() + "s")));
        glossary.subtypes().added().forEach(subtype -> names.addAll(subtype.plurals()));
        for (CardType type : CardType.values()) {
            Stream.concat(Stream.of(type.name()), glossary.subtypes().of(type).stream())
                    .map(name -> name.toLowerCase(Locale.ROOT))
                    .forEach(name -> names.addAll(List.of(name, Inflection.withS(name))));
        }
        names.forEach(name -> known.addAll(List.of(name.toLowerCase(Locale.ROOT).split("[ -]"))));
    }

    /** For a line of this face that was not read. */
    public Suggestion of(CardData.Face face, Reading.Line line) {
        String text = Rewording.anonymous(line.wording(), face.name());
        List<MatchResult> unknown = WORD.matcher(text)
                .results()
                .filter(word -> !isKnown(word.group()) && !face.name().contains(word.group()))
                .toList();
        if (text.length() > Rewording.LONGEST) {
            return new Suggestion("", List.of());
        }
        boolean spell = face.typeLine().matches("(?i).*(instant|sorcery).*");
        List<String> spelt = unknown.size() > MOST_MISSPELT ? List.of(text) : spellings(text, unknown);
        int stuck = text.indexOf(Rewording.anonymous(line.unread(), face.name()));
        String wording = Stream.<Supplier<Stream<String>>>of(
                        () -> likely(text, spell),
                        spelt::stream,
                        () -> likely(spelt.get(0), spell),
                        () -> withoutLabel(text),
                        () -> oneWordAway(spelt.get(0), Math.max(0, stuck)))
                .flatMap(Supplier::get)
                .filter(candidate -> !candidate.equals(text))
                .distinct()
                .limit(MOST_TRIES)
                .flatMap(candidate -> compiled(face, candidate).stream())
                .findFirst()
                .orElse("");
        return new Suggestion(
                wording, unknown.stream().map(MatchResult::group).distinct().toList());
    }

    private boolean isKnown(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return known.contains(lower)
                || known.contains(lower.replaceFirst("^non|(?:walk|cycling)$", ""))
                || TypeWord.of(word) != null;
    }

    /** As the grammar reads it, if it does. */
    private Optional<String> compiled(CardData.Face face, String text) {
        CardData.Face changed = new CardData.Face(
                face.name(), "", face.typeLine(), Rewording.capitalized(text), null, null, null, null, null);
        List<Reading.Line> lines = compiler.read(new CardData(face.name(), "normal", List.of(changed)))
                .lines();
        return lines.isEmpty() || lines.stream().anyMatch(line -> !line.unread().isEmpty())
                ? Optional.empty()
                : Optional.of(lines.stream().map(Reading.Line::wording).collect(Collectors.joining("\n")));
    }

    /** Each likely wording alone, and then all together. */
    private static Stream<String> likely(String text, boolean spell) {
        return Stream.concat(
                LIKELY.all().stream().map(rewrite -> rewrite.apply(text, spell)), Stream.of(LIKELY.apply(text, spell)));
    }

    private static Stream<String> withoutLabel(String text) {
        return Stream.of(text.replaceFirst("^[^—•.:]{1,60} — (?!•)", ""));
    }

    /** With known words for the unknown ones, the nearest first. A word that none is near stays. */
    private List<String> spellings(String text, List<MatchResult> unknown) {
        List<String> texts = List.of(text);
        for (int index = unknown.size() - 1; index >= 0; index--) {
            MatchResult word = unknown.get(index);
            List<String> near = near(word.group());
            List<String> before = texts;
            texts = near.isEmpty()
                    ? before
                    : near.stream()
                            .flatMap(other -> before.stream().map(each -> replaced(each, word, other)))
                            .toList();
        }
        return texts;
    }

    /** A word too many, one too few, or one for another that looks like it, beginning where the grammar stopped. */
    private Stream<String> oneWordAway(String text, int stuck) {
        List<MatchResult> words = WORD.matcher(text)
                .results()
                .sorted(Comparator.comparingInt(word -> Math.abs(word.start() - stuck)))
                .toList();
        Stream<String> fewer = words.stream()
                .filter(word -> OFTEN_SPARE.contains(word.group().toLowerCase(Locale.ROOT))
                        || (word.group().matches("\\p{Ll}+ly") && !isKnown(word.group()))
                        || text.startsWith(" " + word.group() + " ", word.end()))
                .map(word -> StringUtils.normalizeSpace(replaced(text, word, "")));
        Stream<String> others = words.stream()
                .flatMap(word -> Stream.concat(
                        near(word.group()).stream()
                                .filter(other -> edits(word.group().toLowerCase(Locale.ROOT), other) == 1)
                                .map(other -> replaced(text, word, other)),
                        OFTEN_LEFT_OUT.stream()
                                .flatMap(more -> Stream.of(
                                        replaced(text, word, more + " " + StringUtils.uncapitalize(word.group())),
                                        replaced(text, word, word.group() + " " + more)))));
        return Stream.concat(fewer, others);
    }

    private static String replaced(String text, MatchResult word, String other) {
        return text.substring(0, word.start()) + other + text.substring(word.end());
    }

    private List<String> near(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        int most = lower.length() < 7 ? 1 : 2;
        return known.stream()
                .filter(other -> Math.abs(other.length() - lower.length()) <= most && !other.equals(lower))
                .filter(other -> edits(lower, other) <= most)
                .sorted(Comparator.comparingInt(other -> edits(lower, other)))
                .limit(SPELLINGS)
                .toList();
    }

    /** Two letters that have changed places are one slip. */
    private static int edits(String first, String second) {
        int at = StringUtils.indexOfDifference(first, second);
        boolean swapped = at >= 0
                && at + 2 <= first.length()
                && second.equals(
                        first.substring(0, at) + first.charAt(at + 1) + first.charAt(at) + first.substring(at + 2));
        return swapped ? 1 : LevenshteinDistance.getDefaultInstance().apply(first, second);
    }
}
