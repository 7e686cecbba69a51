package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.files.AtomicFiles;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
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
    private Process watching;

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

    @Test
    @Timeout(
            value = 120,
            threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // Only so that a missed change does not hang.
    void followsCardFilesAndImports(@TempDir Path folder) throws Exception {
        String card = """
                {"name":"%s","type_line":"Creature","oracle_text":"","power":"%d","toughness":"1"}
                """;
        Path cards = Files.writeString(folder.resolve("cub.jsonl"), card.formatted("Cub", 1));
        Path elk = folder.resolve("elk.jsonl");
        Path suite = Files.writeString(folder.resolve("cub.yaml"), """
                scenarios:
                  - {name: a, given: {alice: {battlefield: [Cub]}}, steps: [{expect: {objects: [{pt: 9/9}]}}]}
                  - {name: b, given: {alice: {battlefield: [Elk]}}, steps: [{expect: {objects: [{pt: 9/9}]}}]}
                """);
        Launch launch = new Launch(folder.resolve("home"));
        watching = launch.start("check", "--watch", "--cards", cards, suite);
        assertThat(round(watching)).contains("pt: 1/1");
        AtomicFiles.write(cards, card.formatted("Cub", 2));
        assertThat(round(watching)).contains("pt: 2/1");
        AtomicFiles.write(cards, "{");
        assertThat(round(watching)).contains("not card data");
        AtomicFiles.write(cards, card.formatted("Cub", 3));
        assertThat(round(watching)).contains("pt: 3/1");
        for (int power : new int[] {4, 5}) {
            AtomicFiles.write(elk, card.formatted("Elk", power));
            assertThat(launch.run("cards", "import", elk).status()).isZero();
            assertThat(round(watching)).contains("pt: 3/1", "pt: " + power + "/1");
        }
    }

    private static String round(Process process) {
        return process.inputReader(StandardCharsets.UTF_8)
                .lines()
                .takeWhile(line -> !line.startsWith("Watching"))
                .collect(Collectors.joining("\n"));
    }

    @AfterEach
    void stop() throws InterruptedException {
        if (watching != null) {
            watching.destroy();
            watching.waitFor();
        }
    }
}
