package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Zone;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiringLimitTest {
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
