package io.github.manarete;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;

class SoakTest {
    @Test
    void eightThreadsGiveTheResultsOfOneAndReuseTheirSessions() throws InterruptedException, ExecutionException {
        int sessions = Tables.ENGINE.rules().kieBase().getKieSessions().size();
        assertThat(Soak.play(0, 80, 8)).isEqualTo(Soak.play(0, 80, 1)).isNotEqualTo(Soak.play(1, 1, 1));
        assertThat(Tables.ENGINE.rules().kieBase().getKieSessions())
                .as("one for each thread is kept")
                .hasSizeLessThanOrEqualTo(sessions + 8);
    }
}
