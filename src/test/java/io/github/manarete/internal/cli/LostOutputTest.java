package io.github.manarete.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command whose output was lost has not succeeded. */
class LostOutputTest {
    private final StringWriter written = new StringWriter();
    private final PrintWriter full = new PrintWriter(new BrokenOutputStream(), false, UTF_8);

    @TempDir
    Path folder;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(folder.resolve("ok.yaml"), "scenarios: [{name: a, steps: [{expect: {turn: 1}}]}]");
        Files.writeString(folder.resolve("deck.txt"), "10 Forest");
    }

    private int run(PrintWriter out, PrintWriter err, String command) {
        return Main.run(
                Terminal.of(out, err, false, Map.of()),
                Arrays.stream(command.split(" "))
                        .map(word -> word.replace("@", folder.toString()))
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @Timeout(300) // Only so that a watch that goes on does not hang the build.
    @ValueSource(
            strings = {
                "check @/ok.yaml",
                "check --format jsonl @/ok.yaml",
                "check --format junit @/ok.yaml",
                "check --watch @/ok.yaml",
                "explain @/ok.yaml",
                "simulate @/deck.txt @/deck.txt --games 1",
                "cards show Forest",
                "new Cub --dir @",
                "schema",
                "generate-completion",
                "--help",
                "--version"
            })
    void standardOutputIsFull(String command) {
        assertThat(run(full, new PrintWriter(written), command)).isEqualTo(2);
        assertThat(written.toString()).contains("cannot write all of the output");
    }

    @Test
    void standardErrorIsFull() {
        assertThat(run(new PrintWriter(written), full, "check --format jsonl --coverage @/ok.yaml"))
                .isEqualTo(2);
        assertThat(written.toString()).contains("\"passed\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check @/ok.yaml --report @/deck.txt/below", "new Cub --dir @/deck.txt/below"})
    void aFileCannotBeWritten(String command) {
        PrintWriter both = new PrintWriter(written);
        assertThat(run(both, both, command)).isEqualTo(2);
        assertThat(written.toString()).contains("below", "cannot write");
    }
}
