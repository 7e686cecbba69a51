package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.text.AtomicFiles;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    private static final String CARD = """
            rule "Cub" ruleflow-group "cards" when Cards() then game.define(card("Cub", "{G}", "Creature").size(%s)); end
            """;
    private static final String SUITE = """
            rules: [cub.drl]
            scenarios: [{name: a, given: {alice: {battlefield: [Cub]}}, steps: [{expect: {objects: [{pt: %s}]}}]}]
            """;

    private final StringWriter written = new StringWriter();
    private int read;

    /** What the next round writes. */
    private String round() throws InterruptedException {
        int end = written.toString().indexOf("Watching", read);
        while (end < 0) {
            Thread.sleep(20);
            end = written.toString().indexOf("Watching", read);
        }
        String text = written.toString().substring(read, end);
        read = end + 1;
        return text;
    }

    @Test
    @Timeout(300) // Only so that a missed change does not hang the build.
    void followsEditsToRulesAndSuitesAndRecoversFromBrokenOnes(@TempDir Path folder) throws Exception {
        Path rules = folder.resolve("cub.drl");
        Path suite = folder.resolve("cub.yaml");
        AtomicFiles.write(rules, CARD.formatted("2,"));
        AtomicFiles.write(suite, SUITE.formatted("2/2"));
        PrintWriter writer = new PrintWriter(written);
        Thread watcher = new Thread(
                () -> Main.run(Terminal.of(writer, writer, false, Map.of()), "check", "--watch", suite.toString()));
        watcher.start();
        try {
            assertThat(round()).contains("cub.drl:1");
            AtomicFiles.write(rules, CARD.formatted("2, 2"));
            assertThat(round()).contains("1 passed");
            AtomicFiles.write(rules, CARD.formatted("3, 3"));
            assertThat(round()).contains("found:    1 with pt: 3/3");
            AtomicFiles.write(rules, CARD.formatted("three, 3"));
            assertThat(round()).contains("cub.drl:1", "three");
            AtomicFiles.write(rules, CARD.formatted("4, 4"));
            assertThat(round()).contains("pt: 4/4");
            AtomicFiles.write(suite, "scenarios: [");
            assertThat(round()).contains("broken YAML");
            AtomicFiles.write(suite, SUITE.formatted("4/4"));
            assertThat(round()).contains("1 passed");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }
}
