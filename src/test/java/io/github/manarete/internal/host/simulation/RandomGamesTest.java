package io.github.manarete.internal.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Whole games. For a long run, set the system property {@code manarete.games}. */
class RandomGamesTest {
    private static final int GAMES = Integer.getInteger("manarete.games", 12);
    private static final int FIRST = Integer.getInteger("manarete.firstGame", 1);
    private static final int THREADS = Integer.getInteger("manarete.threads", 1);
    private static final int RANDOM_EVERY = Integer.getInteger("manarete.randomEvery", 2);
    private static final long SEED = 1;

    /** The benchmark's deck, now and then for three or four players; or, every so often, random decks. */
    static List<Position.Deck> decks(long game) {
        return game % RANDOM_EVERY == 0
                ? TestDecks.drawn(game)
                : TestDecks.gruul(game % 10 == 3 ? 3 : game % 10 == 7 ? 4 : 2);
    }

    private static List<GameResult> play(Rulebook rules, LongStream games, int threads, boolean invariants) {
        List<GameResult> played = new ArrayList<>();
        new Simulation(rules, RandomGamesTest::decks, SEED, invariants).play(games, threads, played::add);
        return played;
    }

    private static List<GameResult> firstFew(Rulebook rules, int threads, boolean invariants) {
        return play(rules, LongStream.rangeClosed(1, 4), threads, invariants);
    }

    @Test
    void gamesEndWithoutErrorAndHoldTheInvariants() {
        List<GameResult> played = play(TestDecks.RULES, LongStream.range(FIRST, FIRST + GAMES), THREADS, true);

        assertThat(played).hasSize(GAMES);
        assertThat(played.stream()
                        .filter(game ->
                                game.ending() != GameResult.Ending.WIN && game.ending() != GameResult.Ending.DRAW)
                        .map(game -> "game " + game.game() + ": " + game.ending() + " " + game.error()))
                .isEmpty();
    }

    @Test
    void aSeedGivesTheSameGamesOnTwoThreadsInAnyOrderOfRulesAndWhenChecked() {
        List<GameResult> plain = firstFew(TestDecks.RULES, 1, false);

        assertThat(plain).extracting(GameResult::digest).doesNotHaveDuplicates();
        assertThat(firstFew(TestDecks.RULES, 2, true)).isEqualTo(plain);
        assertThat(firstFew(new Rulebook(RuleBase.builtIn().shuffled(7)), 1, false))
                .isEqualTo(plain);
    }
}
