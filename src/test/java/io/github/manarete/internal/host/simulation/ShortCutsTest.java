package io.github.manarete.internal.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Library;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.corpus.RealDecks;
import io.github.manarete.internal.corpus.Shared;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A game is the same with and without the indexes and caches. {@code manarete.games} says how many are played. */
class ShortCutsTest {
    private static final long SEED = Long.getLong("manarete.seed", 1);

    /** Without short cuts, actions are slow to list, so they are compared only at one decision in so many. */
    private static final int EVERY = Integer.getInteger("manarete.every", 17);

    /** Notes all that is legal and every object at each decision. Looking into the session turns the short cuts off. */
    private record Diary(boolean looksIntoSession, List<List<?>> entries) implements Simulation.Spectator {
        @Override
        public Observer imagining() {
            return this;
        }

        @Override
        public void deciding(Board board, Question question, Answer answer) {
            boolean compared = entries.size() % EVERY == 0;
            // The caches are filled at every decision, so that they have the chance to go stale.
            List<?> actions =
                    compared || !looksIntoSession ? new Choices((GameControls) board).actions(true) : List.of();
            entries.add(List.of(
                    answer, compared ? actions : List.of(), board.all(GameObject.class), board.all(Library.class)));
        }
    }

    private static void compare(Simulation simulation, int games) {
        LongStream.range(0, Integer.getInteger("manarete.games", games))
                .parallel()
                .forEach(game -> {
                    Diary quick = new Diary(false, new ArrayList<>());
                    Diary slow = new Diary(true, new ArrayList<>());
                    GameResult result = simulation.play(game, quick);
                    GameResult expected = simulation.play(game, slow);
                    assertThat(expected.error()).as("game %d", game).isEmpty();
                    assertThat(slow.entries()).isNotEmpty();
                    for (int place = 0;
                            place
                                    < Math.min(
                                            quick.entries().size(),
                                            slow.entries().size());
                            place++) {
                        for (int part = 0; part < slow.entries().get(place).size(); part++) {
                            assertThat(quick.entries().get(place).get(part))
                                    .as("game %d, decision %d", game, place)
                                    .isEqualTo(slow.entries().get(place).get(part));
                        }
                    }
                    assertThat(result).isEqualTo(expected);
                });
    }

    @Test
    void withBuiltInCards() {
        compare(new Simulation(TestDecks.RULES, TestDecks::drawn, SEED, false), 3);
    }

    @Test
    void withHouseRules() {
        Rulebook rules =
                TestDecks.RULES.with(List.of(Path.of("variants"), Path.of("src/test/suites/house-rules/added.drl")));
        compare(new Simulation(rules, game -> TestDecks.gruul(2), SEED, false), 1);
    }

    @Test
    void withRealDecks() {
        // A game of four takes minutes without short cuts.
        var tables = RealDecks.tables(1, SEED).stream()
                .filter(table -> table.size() == 2 || Integer.getInteger("manarete.games") != null)
                .toList();
        compare(new Simulation(Shared.rulebook(), game -> tables.get((int) game), SEED, false), 4);
    }
}
