package io.github.manarete.internal.host.simulation;

import static io.github.manarete.internal.host.simulation.Strategy.RANDOM;
import static io.github.manarete.internal.host.simulation.Strategy.SENSIBLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.cards.decks.DeckList;
import io.github.manarete.internal.corpus.RealDecks;
import io.github.manarete.internal.corpus.Shared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games of the sensible player. For a long run, set {@code manarete.games} and name one test. */
class SensibleGamesTest {
    private static final long SEED = Long.getLong("manarete.seed", 1);
    private static final List<String> TEN_DECKS = List.of(
            "pauper-elves",
            "pauper-madness-burn",
            "pauper-grixis-affinity",
            "pauper-white-aggro",
            "starter-kit-otter-limits",
            "standard-mono-green-landfall",
            "standard-jeskai-control",
            "pioneer-golgari-midrange",
            "modern-boros-energy",
            "legacy-dimir-tempo");

    private static int games(int few) {
        return Integer.getInteger("manarete.games", few);
    }

    private static List<GameResult> play(Simulation simulation, int games) {
        List<GameResult> played = new ArrayList<>();
        simulation.play(LongStream.range(0, games), 2, played::add);
        assertThat(played.stream()
                        .filter(game -> game.ending() == GameResult.Ending.ERROR
                                || game.ending() == GameResult.Ending.UNFINISHED)
                        .map(game -> "game " + game.game() + ": " + game.ending() + " " + game.error()))
                .isEmpty();
        return played;
    }

    private static Position.Deck deck(String list) {
        return DeckList.parse("", list, TestDecks.RULES.catalogue()).deck("player");
    }

    @Test
    void boltsAlwaysBeatPlains() {
        List<Position.Deck> decks = List.of(deck("40 Lightning Bolt\n20 Mountain"), deck("60 Plains"));

        assertThat(play(new Simulation(TestDecks.RULES, game -> decks, List.of(SENSIBLE), SEED, false), games(30)))
                .extracting(GameResult::winner)
                .containsOnly(1);
    }

    /** Both play the same deck, so that only the players differ. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void beatsRandomOnRealDecks(int seat) {
        List<Position.Deck> decks = TEN_DECKS.stream()
                .map(name -> DeckList.read(
                                Shared.path("data/decks/" + name + ".txt"),
                                Shared.rulebook().catalogue())
                        .deck(name))
                .toList();
        Simulation simulation = new Simulation(
                Shared.rulebook(),
                game -> Collections.nCopies(2, decks.get((int) ((game + 5L * seat) % decks.size()))),
                seat == 1 ? List.of(SENSIBLE, RANDOM) : List.of(RANDOM, SENSIBLE),
                SEED,
                false);
        int games = games(5);

        List<Long> lost = play(simulation, games).stream()
                .filter(game -> game.winner() != seat)
                .map(GameResult::game)
                .toList();

        System.out.println("From seat " + seat + " it won " + (games - lost.size()) + " of " + games + "; not " + lost);
        assertThat(lost).hasSizeLessThanOrEqualTo(Math.max(1, games / 20));
    }

    @Test
    void holdsTheInvariantsOnRealDecks() {
        int games = games(2);
        // A game of Commander takes too long for a short run.
        List<List<Position.Deck>> tables = RealDecks.tables(1 + games / 90, SEED).stream()
                .filter(table -> games > 2 || table.size() == 2)
                .toList();
        Simulation simulation =
                new Simulation(Shared.rulebook(), game -> tables.get((int) game), List.of(SENSIBLE), SEED, true);

        assertThat(play(simulation, games)).hasSize(games);
    }

    @Test
    void aSeedGivesTheSameGamesWhetherOrNotTheyAreChecked() {
        LongFunction<List<Position.Deck>> decks = game -> game == 0 ? TestDecks.gruul(3) : TestDecks.drawn(game);
        Simulation checked = new Simulation(TestDecks.RULES, decks, List.of(SENSIBLE), SEED, true);
        Simulation plain = new Simulation(TestDecks.RULES, decks, List.of(SENSIBLE), SEED, false);

        assertThat(play(plain, games(1))).isEqualTo(play(checked, games(1)));
    }
}
