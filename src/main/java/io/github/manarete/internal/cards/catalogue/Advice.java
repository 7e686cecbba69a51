package io.github.manarete.internal.cards.catalogue;

import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.cards.text.Suggestions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What to tell a designer about a line that was not understood. Safe to share between threads. */
final class Advice {
    /** So many similar lines are looked through for a real card's that has the words. */
    private static final int CANDIDATES = 12;

    private static final double LEAST_LIKENESS = 0.2;

    private final Catalogue catalogue;
    private final Map<List<String>, List<String>> given = new HashMap<>();
    private @Nullable Suggestions suggestions;
    private @Nullable SimilarLines similar;

    /** Costs nothing until it is asked. */
    Advice(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** Sentences, each for a line of its own. */
    synchronized List<String> on(CardData.Face face, Reading.Line line) {
        return given.computeIfAbsent(
                List.of(face.name(), face.typeLine(), line.wording()), key -> sentences(face, line));
    }

    private List<String> sentences(CardData.Face face, Reading.Line line) {
        if (suggestions == null) {
            suggestions = new Suggestions(catalogue.compiler());
        }
        Suggestions.Suggestion found = suggestions.of(face, line);
        List<String> sentences = new ArrayList<>();
        String wording = found.wording();
        boolean labelled = !wording.isEmpty() && line.wording().endsWith(" — " + wording);
        if (labelled) {
            sentences.add("If \"" + StringUtils.substringBefore(line.wording(), " — ")
                    + "\" is an ability word, teach it in DRL with game.defineAbilityWord, or leave it out.");
        } else if (wording.isEmpty() && !found.unknown().isEmpty()) {
            sentences.add("Not known: \"" + String.join("\", \"", found.unknown())
                    + "\". Teach a new word in DRL with game.defineKeyword, defineKeywordAction, defineSubtype,"
                    + " defineCounter or defineToken.");
        }
        if (!wording.isEmpty()) {
            sentences.add("Did you mean: " + wording.replace("\n", " / ")
                    + (wording.contains("\n") ? " (/ is a new line)" : ""));
            // A designer's new creature type is often a letter or two from a real one.
            found.unknown().stream()
                    .filter(word -> !labelled && Character.isUpperCase(word.charAt(0)))
                    .filter(word ->
                            face.typeLine().contains(word) || line.wording().matches(".*\\w " + word + "\\b.*"))
                    .forEach(word -> sentences.add(
                            "If \"" + word + "\" is a new subtype, teach it in DRL with game.defineSubtype."));
        }
        example(face.name(), wording.isEmpty() ? line.wording() : wording, line.wording())
                .ifPresent(match ->
                        sentences.add((wording.isEmpty() ? "The nearest wording that plays is on " : "Compare ")
                                + match.card() + ": " + match.text()));
        return List.copyOf(sentences);
    }

    /** A real card before another of the designer's, and one with the words that were put right before one without. */
    private Optional<SimilarLines.Match> example(String name, String wording, String written) {
        if (similar == null) {
            similar = new SimilarLines(catalogue);
        }
        List<String> changed = new ArrayList<>(words(wording));
        changed.removeAll(words(written));
        return similar.nearest(wording.lines().findFirst().orElse("").replace(name, "~"))
                .limit(CANDIDATES)
                .filter(match ->
                        match.likeness() >= LEAST_LIKENESS && !match.card().equals(name))
                .min(Comparator.comparing((SimilarLines.Match match) -> !isReal(match.card()))
                        .thenComparing(match -> !words(match.text()).containsAll(changed)));
    }

    private boolean isReal(String name) {
        return catalogue.data().find(name).map(CardData::published).orElse(true);
    }

    private static List<String> words(String text) {
        return List.of(text.toLowerCase(Locale.ROOT).split("[ .,\n]+"));
    }
}
