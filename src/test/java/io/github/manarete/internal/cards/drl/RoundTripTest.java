package io.github.manarete.internal.cards.drl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.corpus.Shared;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.model.state.Glossary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The DRL that is printed for a card loads as a suite's would, with no warning, and defines the same card. */
class RoundTripTest {
    private static final int CARDS_IN_A_FILE = 100;

    @TempDir
    Path folder;

    private static <T> Stream<T> shuffled(List<T> all) {
        List<T> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, new Random(Long.getLong("manarete.seed", 0)));
        return shuffled.stream();
    }

    @Test
    void builtInAndInventedCards() throws IOException {
        CardSource data = CardSource.gathered(
                List.of(Path.of("src/test/resources/stored/compiled-1/cards.jsonl")), false, warning -> {});
        Rulebook rules = new Rulebook(RuleBase.builtIn(), data);
        Catalogue catalogue = rules.catalogue();
        Stream<Reading> builtIn = shuffled(catalogue.defined())
                .limit(Integer.getInteger("manarete.sample", 15))
                .map(catalogue::read);

        readBack(Stream.concat(builtIn, compiled(catalogue, data.all())).toList(), rules);
    }

    @Test
    void realCards() throws IOException {
        Catalogue catalogue = Shared.rulebook().catalogue();
        Stream<CardData> cards = shuffled(catalogue.data().all().toList())
                .filter(card -> card.name().matches(System.getProperty("manarete.only", ".*")));

        readBack(
                compiled(catalogue, cards)
                        .limit(Integer.getInteger("manarete.sample", 100))
                        .toList(),
                Shared.rulebook());
    }

    private static Stream<Reading> compiled(Catalogue catalogue, Stream<CardData> cards) {
        return cards.filter(card -> catalogue.defined(card.name()).isEmpty())
                .map(catalogue::read)
                .filter(Reading::playable);
    }

    private void readBack(List<Reading> cards, Rulebook rules) throws IOException {
        Glossary glossary = rules.catalogue().compiler().glossary();
        CardDrl writer = new CardDrl(glossary, rules.rules().rules());
        for (int first = 0; first < cards.size(); first += CARDS_IN_A_FILE) {
            Files.writeString(
                    folder.resolve(first + ".drl"),
                    cards.stream()
                            .skip(first)
                            .limit(CARDS_IN_A_FILE)
                            .map(writer::file)
                            .collect(Collectors.joining()));
        }
        Rulebook again = new Rulebook(rules.rules().withConfined(List.of(folder)));

        assertThat(cards).isNotEmpty();
        SoftAssertions.assertSoftly(softly -> {
            softly.assertThat(again.notices().stream().filter(notice -> !notice.contains("replaces the built-in")))
                    .isEmpty();
            cards.forEach(card -> softly.assertThat(
                            again.catalogue().defined(card.card().name()).map(found -> Shapes.of(found, glossary)))
                    .as(card.card().name())
                    .contains(Shapes.of(card.card(), glossary)));
        });
    }
}
