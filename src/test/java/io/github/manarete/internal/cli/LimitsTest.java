package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            9000 | {} | {resolve: all} | more than 5000 objects
            500 | {battlefield: [500 Soul Warden]} | {resolve: all} | 50000 abilities that trigger at once
            1 | {library: [400 Forest]} | {goto: {turn: 900, step: end}} | 500 turns in one step
            """)
    void aGameThatOutgrowsALimitIsStopped(int tokens, String bob, String step, String message) throws IOException {
        Path suite = Files.writeString(folder.resolve("big.yaml"), """
                cards: [{name: Horde, mana_cost: "{0}", type_line: Sorcery, oracle_text: Create %d 0/1 red Goat creature tokens.}]
                scenarios:
                  - name: big
                    given: {alice: {hand: [Horde], library: [400 Forest]}, bob: %s}
                    steps: [{cast: Horde}, %s, {expect: {stack: 0}}]
                """.formatted(tokens, bob, step));

        assertThat(Run.of("check", suite).out()).contains("big.yaml:5", message);
    }

    @Test
    void aDeckListOfTooManyLinesIsRefused() throws IOException {
        Path deck = Files.writeString(folder.resolve("deck.txt"), "1 Forest\n".repeat(30_000));

        assertThat(Run.of("simulate", deck, deck).err()).contains("deck.txt", "limit of 25000 lines");
    }
}
