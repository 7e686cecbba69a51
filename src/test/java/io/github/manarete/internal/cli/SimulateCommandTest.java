package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.host.simulation.TestDecks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
    @TempDir
    Path folder;

    private Path deck = Path.of("");

    @BeforeEach
    void writeDeck() throws IOException {
        deck = Files.writeString(folder.resolve("my deck.txt"), TestDecks.GRUUL);
    }

    private Run simulate(Object... more) {
        return Run.of(Stream.concat(Stream.of("simulate", deck, deck), Arrays.stream(more))
                .toArray());
    }

    private List<String> games(Object... more) {
        return simulate(Stream.concat(Stream.of("--format", "jsonl", "--games", 3), Arrays.stream(more))
                        .toArray())
                .out()
                .lines()
                .toList();
    }

    @Test
    void shardsAndReplaysAreTheSameGames() {
        List<String> whole = games("--threads", 2);

        assertThat(whole)
                .hasSize(3)
                .allMatch(
                        line -> line.matches(
                                "\\{\"game\":\\d,\"winner\":[12],\"ending\":\"win\",\"turns\":\\d+,\"decisions\":\\d+,\"digest\":\"\\w{16}\"}"));
        assertThat(games("--shard", "1/2")).containsExactly(whole.get(0), whole.get(2));
        assertThat(games("--replay", 2)).containsExactly(whole.get(1));
        assertThat(games("--replay", 2, "--seed", 1)).hasSize(1).doesNotContain(whole.get(1));
    }

    @Test
    void sumsUpAndTellsAReplay() {
        Run run = simulate("--replay", 1);

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("player 2 won", "100.0%", "my deck.txt: 60 cards", "Turns: ", "1 game in ");
        assertThat(run.err()).contains("keep this hand: yes", "Turn 1: ", " plays ");
    }

    @Test
    void aFailureIsReportedWithTheWayToReplayIt() throws IOException {
        Path rules = Files.writeString(
                folder.resolve("broken.drl"),
                "rule \"Broken\" ruleflow-group \"trigger\" when BeginStep(step == Step.END) then throw new IllegalStateException(\"oops\"); end");

        Run run = simulate("--games", 2, "--format", "jsonl", "--rules", rules);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("\"winner\":null") && line.contains("oops"));
        assertThat(run.err()).contains("manarete simulate '" + deck + "'", "--replay 2");
    }

    @Test
    void refusesEveryDeckThatHasUnknownCards() throws IOException {
        Run run = Run.of(
                "simulate",
                Files.writeString(folder.resolve("a.txt"), "1 Nope\n1 Nada"),
                Files.writeString(folder.resolve("b.txt"), "1 Zilch"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Nope", "Nada", "Zilch");
        assertThat(Run.of("simulate", deck).err()).contains("2 to 6 decks, not 1");
    }
}
