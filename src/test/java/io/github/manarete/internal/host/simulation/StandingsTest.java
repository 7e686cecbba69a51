package io.github.manarete.internal.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.cards.decks.DeckList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingsTest {
    /** The ends are the roots of (p - rate)^2 = z^2 p (1 - p) / games. */
    @ParameterizedTest
    @CsvSource({
        "50, 100, 0.4038, 0.5962",
        "30, 30, 0.8865, 1",
        "0, 20, 0, 0.1611",
        "81, 263, 0.2553, 0.3662",
        "0, 0, 0, 1"
    })
    void intervalsAreWilsons(long wins, long games, double low, double high) {
        assertThat(new WinRate(wins, games).low()).isCloseTo(low, within(0.0001));
        assertThat(new WinRate(wins, games).high()).isCloseTo(high, within(0.0001));
    }

    private static GameResult game(int winner, int first, String... drawn) {
        GameResult.Ending ending = winner == 0 ? GameResult.Ending.DRAW : GameResult.Ending.WIN;
        return new GameResult(1, ending, winner, 10 + winner, 100, "", first, List.of(Set.of(drawn), Set.of()), null);
    }

    @Test
    void gamesCountForWhoWentFirstAndForTheCardsThatWereDrawn() {
        SeatStanding seat = SeatStanding.of("gruul.txt", TestDecks.gruul(2).get(0), Strategy.RANDOM);

        Matchup matchup = Matchup.of(List.of(seat, seat))
                .plus(game(1, 1, "Shock", "Forest"))
                .plus(game(2, 1, "Forest"))
                .plus(game(0, 2, "Forest", "A Card From Elsewhere"));

        SeatStanding one = matchup.seats().get(0);
        assertThat(List.of(one.overall(), one.onThePlay(), one.onTheDraw()))
                .containsExactly(new WinRate(1, 3), new WinRate(1, 2), new WinRate(0, 1));
        assertThat(one.whenDrawn())
                .hasSize(11)
                .containsEntry("Shock", new WinRate(1, 1))
                .containsEntry("Forest", new WinRate(1, 3))
                .containsEntry("Craw Wurm", WinRate.NONE);
        assertThat(matchup.otherEndings()).isEqualTo(Map.of("draw", 1L));
        assertThat(List.of(matchup.fewestTurns(), matchup.mostTurns())).containsExactly(10, 12);
    }

    /** With no card that moves others, what was drawn is whatever is not in the library at the end. */
    @Test
    void theDrawnCardsAreThoseThatLeftTheLibrary() {
        Position.Deck deck = DeckList.parse(
                        "",
                        "20 Mountain\n20 Lava Spike\n1 Shock\n1 Gray Ogre\n1 Hill Giant\n1 Forest\n1 Craw Wurm",
                        TestDecks.RULES.catalogue())
                .deck("player");
        Simulation simulation = new Simulation(TestDecks.RULES, game -> List.of(deck, deck), 1, false);
        for (int number = 1; number <= 3; number++) {
            List<Set<String>> left = List.of(new HashSet<>(), new HashSet<>());
            Set<Integer> first = new HashSet<>();
            GameResult game = simulation.play(number, new Simulation.Spectator() {
                @Override
                public void deciding(Board board, Question question, Answer answer) {
                    if (board.turn().number() == 1) {
                        first.add(board.turn().active());
                    }
                    if (board.turn().number() > 0) {
                        board.all(GameObject.class)
                                .forEach(card -> left.get(card.owner() - 1).add(card.name()));
                    }
                }
            });

            assertThat(game.drawn()).isEqualTo(left);
            assertThat(first).containsExactly(game.first());
        }
    }
}
