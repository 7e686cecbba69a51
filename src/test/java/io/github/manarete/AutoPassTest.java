package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.Tables.asked;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AutoPassTest {
    private static Game benHolds(AutoPass when, String... hand) {
        Game game = Tables.table()
                .with(BEN, Zone.BATTLEFIELD, "Mountain")
                .with(BEN, Zone.HAND, hand)
                .start();
        game.autoPass(BEN, when);
        game.answer(Action.PASS);
        return game;
    }

    @Test
    void aPlayerWhoAlwaysPassesIsAskedOnlyWithSomethingToDo() {
        try (Game idle = benHolds(AutoPass.ALWAYS, "Hill Giant");
                Game armed = benHolds(AutoPass.ALWAYS, "Lightning Bolt")) {
            assertThat(asked(idle).player()).isEqualTo(ANN);
            assertThat(idle.board().turn().step()).isEqualTo(Step.BEGIN_COMBAT);
            assertThat(asked(armed).player()).isEqualTo(BEN);
        }
    }

    @Test
    void passingDiscreetlyTellsNothingOfAHand() {
        try (Game idle = benHolds(AutoPass.DISCREET, "Hill Giant");
                Game armed = benHolds(AutoPass.DISCREET, "Lightning Bolt");
                Game empty = benHolds(AutoPass.DISCREET)) {
            assertThat(idle.viewOf(ANN)).isEqualTo(armed.viewOf(ANN));
            assertThat(asked(idle).player()).isEqualTo(BEN);
            assertThat(asked(empty).player()).isEqualTo(ANN);
        }
    }

    @Test
    void thePassesAreUndoneWithTheirAnswerAndOnlyAnExactForkGoesOnPassing() {
        try (Game game = benHolds(AutoPass.ALWAYS)) {
            game.undo();
            assertThat(game.board().turn().step()).isEqualTo(Step.MAIN1);
            assertThat(game.undo()).isFalse();
            try (Game exact = game.fork();
                    Game guess = game.forkFor(ANN, 1)) {
                exact.answer(Action.PASS);
                guess.answer(Action.PASS);
                assertThat(asked(exact).player()).isEqualTo(ANN);
                assertThat(asked(guess).player()).isEqualTo(BEN);
            }
        }
    }

    @Test
    void theGameAndItsEventsAreThoseOfPassingByHand() {
        try (Game manual = Tables.randomGame(4, 0);
                Game automatic = manual.fork()) {
            List<Event> expected = new ArrayList<>();
            List<Event> heard = new ArrayList<>();
            manual.onEvent(ANN, expected::add);
            automatic.onEvent(ANN, heard::add);
            automatic.board().players().forEach(player -> automatic.autoPass(player.id(), AutoPass.ALWAYS));
            for (int count = 0; count < 100 && !manual.isOver(); count++) {
                Answer answer = manual.legalAnswers().random(count);
                automatic.answer(answer);
                manual.answer(answer);
                while (!manual.isOver() && manual.legalAnswers().actions().equals(List.of(Action.PASS))) {
                    manual.answer(Action.PASS);
                }
                assertThat(automatic.digest()).isEqualTo(manual.digest());
            }
            assertThat(heard).isNotEmpty().isEqualTo(expected);
        }
    }
}
