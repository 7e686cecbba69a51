package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Zone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiringLimitTest {
    @Test
    void tryingEveryWayToCastASpellIsNotTakenForALoop(@TempDir Path folder) throws IOException {
        Path busy = Files.writeString(folder.resolve("busy.drl"), """
        rule "Scuffle" ruleflow-group "cards"
        when Cards()
        then
            game.define(card("Scuffle", "{0}", "Instant")
                .line(spell(target(creature()), target(creature()), fight(targeted(1), targeted(2)))));
        end

        rule "Many rules fire for each cost" ruleflow-group "costs"
        when
            $cost : TotalCost()
            Integer() from java.util.Collections.nCopies(10000, 0)
        then
        end

        rule "Nothing can be paid for" ruleflow-group "costs"
        when
            $warden : Ability(key == "Soul Warden/1")
            $cost : TotalCost()
        then
            game.raiseCost($cost, $warden, number(1));
        end
        """);
        try (Game game = new Tables(Engine.builder().rules(busy).build())
                .with(ANN, Zone.HAND, "Scuffle")
                .with(ANN, Zone.BATTLEFIELD, "Soul Warden")
                .with(ANN, Zone.BATTLEFIELD, Collections.nCopies(7, "Gray Ogre").toArray(String[]::new))
                .start()) {
            game.onExplanation(explanation -> {});
            assertThat(game.legalAnswers().actions()).containsExactly(Action.PASS);
        }
    }

    @Test
    void askingAgainAndAgainWhatIsLegalIsNotTakenForALoop(@TempDir Path folder) throws IOException {
        Path busy = Files.writeString(folder.resolve("busy.drl"), """
        rule "Many rules fire for each attempt" ruleflow-group "forbid"
        when
            CastAttempt()
            Integer() from java.util.Collections.nCopies(10000, 0)
        then
        end
        """);
        try (Game game = new Tables(Engine.builder().rules(busy).build())
                .with(ANN, Zone.HAND, "Ornithopter")
                .start()) {
            // While a game is explained, no consultation is cut short.
            game.onExplanation(explanation -> {});
            Action cast = Tables.cast(game, "Ornithopter");
            for (int asked = 0; asked < 60; asked++) {
                assertThat(game.legalAnswers().actions()).contains(cast);
            }
        }
    }
}
