package io.github.manarete.internal.cards.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.print.Readings;
import io.github.manarete.internal.corpus.Shared;
import io.github.manarete.internal.suite.reading.SuiteReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * No word of a card is passed over: a change to its text changes its reading or gets it refused, unless {@link Synonym}
 * says why the two mean the same. {@code -Dmanarete.sample=100000} tries all real cards, and {@code -Dmanarete.seed}
 * picks other mutants.
 */
class TextMutationTest {
    private static final int SAMPLE = 600;
    private static final long SEED = Long.getLong("manarete.seed", 1);

    /** Without the lines that DRL defines, which go by their place on the card and not by their words. */
    private static final CardCompiler GRAMMAR_ALONE =
            new CardCompiler(InventedCard.COMPILER.glossary(), SuppliedLines.NONE);

    private enum Outcome {
        REFUSED,
        READ_DIFFERENTLY,
        READ_ALIKE
    }

    /** One of the lines of a face, with the mutants of it to try. */
    private record Trial(CardData.Face face, List<String> lines, String line, List<TextMutant> mutants) {}

    private record Result(String name, TextMutant mutant, Outcome outcome) {}

    @Test
    void theCardsOfThePhraseSuitesMeanEveryWord() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/suites/phrases"))) {
            assertNoneSurvives(
                    files.filter(file -> file.toString().endsWith(".yaml"))
                            .sorted()
                            .flatMap(file -> SuiteReader.read(file).cards().stream())
                            .flatMap(card -> card.faces().stream())
                            .map(face ->
                                    InventedCard.of(face.name(), face.manaCost(), face.typeLine(), face.oracleText()))
                            .toList(),
                    InventedCard.COMPILER);
        }
    }

    @Test
    void realCardsMeanEveryWord() {
        Catalogue catalogue = Shared.rulebook().catalogue();
        List<CardData> all = new ArrayList<>(catalogue
                .data()
                .all()
                .sorted(Comparator.comparing(CardData::name))
                .toList());
        Collections.shuffle(all, new Random(SEED));
        assertNoneSurvives(
                all.stream()
                        .limit(Integer.getInteger("manarete.sample", SAMPLE))
                        .toList(),
                catalogue.compiler());
    }

    private static void assertNoneSurvives(List<CardData> cards, CardCompiler compiler) {
        List<Result> results = trials(cards, compiler).parallelStream()
                .flatMap(TextMutationTest::run)
                .toList();
        assertThat(results.stream().map(Result::outcome).distinct())
                .contains(Outcome.REFUSED, Outcome.READ_DIFFERENTLY);
        assertThat(results.stream()
                        .filter(result -> result.outcome() == Outcome.READ_ALIKE
                                && !Synonym.explains(result.name(), result.mutant()))
                        .map(result -> result.name() + ": " + result.mutant()))
                .isEmpty();
    }

    /** For each distinct line that the grammar reads on a playable card, one mutant of each kind. */
    private static List<Trial> trials(List<CardData> cards, CardCompiler compiler) {
        List<Reading> readings = cards.parallelStream().map(compiler::read).toList();
        Random random = new Random(SEED);
        Set<String> seen = new HashSet<>();
        Map<String, Integer> tried = new HashMap<>();
        List<Trial> trials = new ArrayList<>();
        for (int index = 0; index < cards.size(); index++) {
            Reading reading = readings.get(index);
            for (CardData.Face face : cards.get(index).faces()) {
                List<String> lines = reading.lines().stream()
                        .filter(line -> reading.playable()
                                && !line.supplied()
                                && line.key().startsWith(face.name() + "/"))
                        .map(Reading.Line::text)
                        .toList();
                for (String line : lines) {
                    if (seen.add(line.replace(face.name(), "~"))) {
                        trials.add(new Trial(face, lines, line, mutants(line, random, tried)));
                    }
                }
            }
        }
        return trials;
    }

    /** Those whose context has been tried least, so that rare wordings get their turn. */
    private static List<TextMutant> mutants(String line, Random random, Map<String, Integer> tried) {
        List<TextMutant> chosen = new ArrayList<>();
        for (TextMutant.Kind kind : TextMutant.Kind.values()) {
            List<TextMutant> all = kind.of(line);
            Collections.shuffle(all, random);
            all.stream()
                    .min(Comparator.comparing(mutant -> tried.getOrDefault(mutant.context(), 0)))
                    .ifPresent(chosen::add);
        }
        chosen.forEach(mutant -> tried.merge(mutant.context(), 1, Integer::sum));
        return chosen;
    }

    /** A line is read alone, which is quicker, unless it needs the others. */
    private static Stream<Result> run(Trial trial) {
        for (List<String> lines : List.of(List.of(trial.line()), trial.lines())) {
            Optional<Map<String, String>> original = reading(trial.face(), lines.stream());
            if (original.isPresent()) {
                return trial.mutants().stream().map(mutant -> {
                    Outcome outcome = reading(
                                    trial.face(),
                                    lines.stream().map(line -> line.equals(trial.line()) ? mutant.text() : line))
                            .map(changed ->
                                    changed.equals(original.get()) ? Outcome.READ_ALIKE : Outcome.READ_DIFFERENTLY)
                            .orElse(Outcome.REFUSED);
                    return new Result(trial.face().name(), mutant, outcome);
                });
            }
        }
        // It is linked to a line that DRL defines.
        return Stream.empty();
    }

    private static Optional<Map<String, String>> reading(CardData.Face face, Stream<String> lines) {
        String text = String.join("\n", lines.toList());
        CardData card = InventedCard.of(face.name(), face.manaCost(), face.typeLine(), text);
        // As a published card, so that a word that was deleted is not supplied again.
        return Optional.of(GRAMMAR_ALONE.read(InventedCard.published(card)))
                .filter(Reading::playable)
                .map(reading -> Readings.of(reading.card(), key -> List.of()));
    }
}
