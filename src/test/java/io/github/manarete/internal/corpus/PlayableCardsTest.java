package io.github.manarete.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.UnplayableCardException;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.CardCompiler;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.cards.text.SuppliedLines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The real cards that can be played. The floors are the numbers when they were last raised. */
class PlayableCardsTest {
    private static final int FLOOR = 28_060;
    private static final int POPULAR_FLOOR = 2000;
    private static final int SAMPLE = 600;

    private static boolean playable(String name) {
        try {
            return Shared.rulebook().catalogue().find(name).isPresent();
        } catch (UnplayableCardException refused) {
            return false;
        }
    }

    @Test
    void noFewerArePlayable() {
        List<String> all =
                Shared.rulebook().catalogue().data().all().map(CardData::name).toList();

        assertThat(all.parallelStream().filter(PlayableCardsTest::playable).count())
                .isGreaterThanOrEqualTo(FLOOR);
        assertThat(Shared.lines(Shared.path("data/popular-cards.txt")).stream()
                        .filter(PlayableCardsTest::playable)
                        .count())
                .isGreaterThanOrEqualTo(POPULAR_FLOOR);
    }

    private static List<CardData> sample() {
        Catalogue catalogue = Shared.rulebook().catalogue();
        List<CardData> all = new ArrayList<>(catalogue.data().all().toList());
        Collections.shuffle(all, new Random(Long.getLong("manarete.seed", 1)));
        return all.stream()
                .filter(card -> read(card).playable())
                .limit(Integer.getInteger("manarete.sample", SAMPLE))
                .toList();
    }

    private static Reading read(CardData card) {
        return new CardCompiler(Shared.rulebook().catalogue().compiler().glossary(), SuppliedLines.NONE).read(card);
    }

    @Test
    void aNonsenseWordAnywhereMakesACardUnplayable() {
        assertThat(sample().parallelStream()
                        .flatMap(Tampering::withNonsense)
                        .filter(card -> read(card).playable())
                        .map(card -> card.name() + ": "
                                + card.faces().stream()
                                        .map(CardData.Face::oracleText)
                                        .toList()))
                .isEmpty();
    }

    @Test
    void renamingACardDoesNot() {
        assertThat(sample().stream()
                        .filter(card -> !read(Tampering.renamed(card)).playable())
                        .map(CardData::name))
                .isEmpty();
    }
}
