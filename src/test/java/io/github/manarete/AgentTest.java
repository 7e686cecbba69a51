package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AgentTest {
    private static Game withBensHand(String inHand, String inLibrary) {
        return table().with(ANN, Zone.HAND, "Lightning Bolt")
                .with(ANN, Zone.BATTLEFIELD, "Mountain")
                .with(BEN, Zone.HAND, inHand)
                .with(BEN, Zone.LIBRARY, inLibrary)
                .start();
    }

    @Test
    void aDecisionIsTheSameWhereverTheHiddenCardsAre() {
        try (Game one = withBensHand("Shock", "Forest");
                Game other = withBensHand("Forest", "Shock");
                Game guess = one.decision().fork(1);
                Game otherGuess = other.decision().fork(1)) {
            assertThat(one.decision().player()).isEqualTo(ANN);
            assertThat(one.decision().view()).isEqualTo(other.decision().view());
            assertThat(one.decision().question()).isEqualTo(other.decision().question());
            assertThat(one.decision().legalAnswers().actions())
                    .containsExactly(Action.PASS, Tables.cast(one, "Lightning Bolt"));
            assertThat(guess.board().library(BEN).get(0).name())
                    .isEqualTo(otherGuess.board().library(BEN).get(0).name());
        }
    }

    @Test
    void aDecisionThatIsKeptShowsNothingOfLaterOnes() {
        try (Game game = withBensHand("Shock", "Forest")) {
            Decision decision = game.decision();
            game.answer(Action.PASS);

            assertThatThrownBy(decision::view).isInstanceOf(IllegalStateException.class);
            assertThatThrownBy(decision::legalAnswers).isInstanceOf(IllegalStateException.class);
            assertThatThrownBy(() -> decision.fork(1)).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void oursAreFoundByName() {
        assertThat(Agent.names()).containsExactly("random", "sensible");
        assertThatThrownBy(() -> Agent.named("clever", 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("clever", "random and sensible");
    }

    /** A fork for the player differs from the game only in what they cannot see. */
    @Test
    void theSensibleOneNeitherPeeksNorIsHeardThinking() {
        int compared = 0;
        for (long seed = 1; seed <= Integer.getInteger("manarete.games", 2); seed++) {
            try (Game game = Tables.randomGame(seed, 0)) {
                List<Event> heard = new ArrayList<>();
                game.onEvent(Game.SPECTATOR, heard::add);
                Agent agent = Agent.sensible(seed);
                for (int count = 0; count < 300 && !game.isOver(); count++) {
                    String before = game.digest();
                    heard.clear();
                    Answer answer = agent.answer(game.decision());
                    assertThat(game.digest()).isEqualTo(before);
                    assertThat(heard).isEmpty();
                    if (!answer.equals(Action.PASS)) {
                        try (Game guess = game.decision().fork(count)) {
                            assertThat(Agent.sensible(count).answer(guess.decision()))
                                    .as("answer %d of game %d", count, seed)
                                    .isEqualTo(Agent.sensible(count).answer(game.decision()));
                        }
                        compared++;
                    }
                    game.answer(answer);
                }
            }
        }
        assertThat(compared).isGreaterThan(20);
    }
}
