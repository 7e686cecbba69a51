package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code simulate} says of decks. */
class DeckTesterTest {
    @TempDir
    Path folder;

    private Path bolts = Path.of("");
    private Path plains = Path.of("");

    @BeforeEach
    void writeDecks() throws IOException {
        bolts = Files.writeString(folder.resolve("bolts & co.txt"), "40 Lightning Bolt\n20 Mountain");
        plains =
                Files.writeString(Files.createDirectory(folder.resolve("field")).resolve("plains.txt"), "30 Plains");
    }

    private Run simulate(String options) {
        return Run.of(Stream.concat(Stream.of("simulate", bolts, plains), Arrays.stream(options.split(" ")))
                .toArray());
    }

    private Path shard(String name, String options) throws IOException {
        return Files.writeString(
                folder.resolve(name), simulate("--format json " + options).out());
    }

    @Test
    void givesRatesWithIntervalsAndSaysWhenTheyMeanNothing() {
        String sensible = simulate("--games 4 --players sensible").out();

        assertThat(sensible)
                .containsPattern("player 1 won +4 100.0% +51.0% to 100.0% .*bolts & co.txt: 60 cards; sensible")
                .containsPattern("4 +4 100.0% +51.0% to 100.0% +Lightning Bolt")
                .containsPattern("4 +0 +0.0% +0.0% to 49.0% +Plains")
                .contains("player 1 on the play", "player 2 on the draw")
                .doesNotContain("Random play");
        assertThat(simulate("--games 1").out()).contains("Random play does not measure decks");
        assertThat(simulate("--games 1 --players Sensible,random").out())
                .contains("60 cards; sensible", "30 cards; random");
    }

    @Test
    void mergedShardsAreTheWholeAndNothingElseIsMerged() throws IOException {
        Path one = shard("one.json", "--games 3 --shard 1/2");
        Path two = shard("two.json", "--games 3 --shard 2/2");
        String whole = simulate("--games 3").out();
        String speed = "3 games.*";

        assertThat(Run.of("simulate", "--merge", two, one).out().replaceFirst(speed, ""))
                .isEqualTo(whole.replaceFirst(speed, ""));
        assertThat(Run.of("simulate", "--merge", one).out()).contains("only the games of shard 1 of 2");
        String text = Files.readString(two);
        Map<String, String> refused = Map.of(
                Files.readString(one),
                "shard 1/2 would be counted twice",
                text.replace("\"seed\":0", "\"seed\":1"),
                "its --seed is 1, not 0",
                text.replace("random", "sensible"),
                "other --players",
                text.replace("\"fingerprint\":\"", "\"fingerprint\":\"0"),
                "other decks",
                text.replace("\"version\":1", "\"version\":2"),
                "a later release",
                text.replace("\"draws\":0", "\"draws\":7"),
                "do not add up",
                text.substring(0, 200),
                "other.json:1",
                text + text,
                "not the whole results of one simulation",
                simulate("--games 1 --format jsonl").out(),
                "--format json\"",
                "",
                "not the results of a simulation");
        for (Map.Entry<String, String> other : refused.entrySet()) {
            Run run =
                    Run.of("simulate", "--merge", one, Files.writeString(folder.resolve("other.json"), other.getKey()));
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("other.json", other.getValue());
        }
    }

    @Test
    void aGauntletPlaysEachDeckOfAFolderAndReportsThem() throws IOException {
        Files.writeString(plains.resolveSibling("islands.txt"), "30 Island");
        Files.writeString(plains.resolveSibling("notes.txt"), "1 Nonesuch");
        Files.writeString(plains.resolveSibling(".hidden"), "30 Swamp");
        Path report = folder.resolve("report");

        Run run = Run.of(
                "simulate",
                bolts,
                "--gauntlet",
                plains.getParent(),
                "--games",
                2,
                "--players",
                "sensible",
                "--report",
                report);

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("player 1 won +4 100.0%")
                .containsPattern("2 +2 100.0% .*islands.txt\\R +2 +2 100.0% .*plains.txt")
                .containsPattern("Left out of the gauntlet: .*notes.txt")
                .doesNotContain("hidden");
        assertThat(run.err()).contains("Nonesuch");
        assertThat(Files.readString(report.resolve("index.html")))
                .contains(
                        "Against each deck",
                        "bolts &amp; co.txt",
                        "<svg",
                        "Game 4: player 1 won",
                        "casts Lightning Bolt");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--players sensibel | \"sensible\"",
                "--players random,random,random | 3 players for 2 seats",
                "--gauntlet . | --gauntlet tests one deck, not 2",
                "--merge --games 5 | it takes no --games"
            })
    void refusesOptionsThatDoNotFit(String options, String message) {
        Run run = simulate(options);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
