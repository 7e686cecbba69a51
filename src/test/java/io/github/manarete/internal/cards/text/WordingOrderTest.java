package io.github.manarete.internal.cards.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.GrammarChanges;
import io.github.manarete.internal.corpus.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The order in which families and wordings are added to the grammar decides nothing. */
class WordingOrderTest {
    private static final int SAMPLE = 1500;
    private static final long SEED = Long.getLong("manarete.seed", 1);

    @Test
    void theCardsOfThePhraseSuitesAreReadAlike() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/suites/phrases"))) {
            List<CardData> cards = files.filter(file -> file.toString().endsWith(".yaml"))
                    .flatMap(InventedCard::in)
                    .toList();
            assertThat(cards).hasSizeGreaterThan(100);
            assertReadAlike(cards);
        }
    }

    @Test
    void realCardsAreReadAlike() {
        List<CardData> all =
                new ArrayList<>(Shared.rulebook().catalogue().data().all().toList());
        Collections.shuffle(all, new Random(SEED));
        assertReadAlike(all.stream()
                .limit(Integer.getInteger("manarete.sample", SAMPLE))
                .toList());
    }

    private static void assertReadAlike(List<CardData> cards) {
        Random random = new Random(SEED);
        Consumer<List<?>> shuffle = list -> Collections.shuffle(list, random);
        List<Phrasebook> others = List.of(reordered(families -> {}, Collections::reverse), reordered(shuffle, shuffle));
        assertThat(cards.parallelStream()
                        .filter(card -> {
                            Object usual = outcome(InventedCard.COMPILER.read(card));
                            return others.stream()
                                    .anyMatch(book -> !usual.equals(outcome(InventedCard.COMPILER.read(card, book))));
                        })
                        .map(CardData::name))
                .isEmpty();
    }

    /** A refusal may give the reason of any reading that it dropped. */
    private static Object outcome(Reading reading) {
        return List.of(reading.card(), reading.unread());
    }

    private static Phrasebook reordered(Consumer<List<?>> ofFamilies, Consumer<List<?>> ofWordings) {
        List<Consumer<Grammar>> families = new ArrayList<>(Phrasebook.FAMILIES);
        ofFamilies.accept(families);
        Phrasebook book = Phrasebook.of(families);
        GrammarChanges.reorder(List.of(book.line(), book.spell()), ofWordings);
        return book;
    }
}
