package org.example.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.manarete.Engine;
import io.github.manarete.Explanation;
import io.github.manarete.Game;
import io.github.manarete.PlayerView;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Zone;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearcherTest {
    private static final Engine ENGINE = Engine.builder().build();
    private static final Path DECK = Path.of("src/test/resources/gruul.txt");

    private static Game start(long seed) {
        return ENGINE.start(seed, ENGINE.deck("Ann", DECK), ENGINE.deck("Ben", DECK));
    }

    @Test
    void itBeatsTheRandomPlayerInAtLeast70Of100Games() {
        long wins =
                IntStream.range(0, 100).parallel().filter(SearcherTest::wins).count();
        System.out.println("The searcher won " + wins + " of 100 games.");
        assertTrue(wins >= 70);
    }

    private static boolean wins(int seed) {
        Searcher searcher = new Searcher(1 + seed % 2);
        Random random = new Random(seed);
        try (Game game = start(seed)) {
            while (!game.isOver()) {
                boolean mine = game.question().orElseThrow().player() == searcher.me();
                game.answer(
                        mine
                                ? searcher.answer(game, random.nextLong())
                                : game.legalAnswers().random(random.nextLong()));
            }
            return game.winner().orElse(0) == searcher.me();
        }
    }

    @Test
    void aServerTellsEachPlayerTheirPartAndKeepsTheGame(@TempDir Path folder) throws IOException {
        try (Game game = start(1)) {
            List<Event> toAnn = new ArrayList<>();
            List<Explanation> log = new ArrayList<>();
            game.onEvent(1, toAnn::add);
            game.onExplanation(log::add);
            while (game.board().turn().number() < 3) {
                game.answer(game.legalAnswers().list(1).get(0));
            }
            PlayerView view = game.viewOf(1);

            assertTrue(view.handSize(2) > 0);
            assertEquals(List.of(), view.board().in(Zone.HAND, 2));
            assertTrue(!toAnn.isEmpty() && !log.isEmpty());

            Path file = folder.resolve("game.json");
            game.save(file);
            try (Game loaded = ENGINE.load(file)) {
                assertEquals(game.digest(), loaded.digest());
            }
        }
    }
}
