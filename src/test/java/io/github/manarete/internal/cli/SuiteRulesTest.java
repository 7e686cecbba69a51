package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A suite looks like data, so what it names under {@code rules} gets none of the user's rights. */
class SuiteRulesTest {
    @TempDir
    private Path folder;

    private Path suiteNaming(String rules) throws IOException {
        return Files.writeString(folder.resolve("suite.yaml"), """
            rules: [%s]
            scenarios:
              - name: nothing happens
                given: {alice: {life: 20}}
                steps: [{expect: {alice: {life: 20}}}]
            """.formatted(rules));
    }

    @Test
    void itsDrlWritesAFileOnlyIfTheUserNamesItToo() throws IOException {
        Path marker = folder.resolve("marker");
        Path drl = Files.writeString(folder.resolve("marks.drl"), """
            rule "Marks" ruleflow-group "cards" when Cards()
            then
                new java.io.File(%s).createNewFile();
            end
            """.formatted(Scaffold.quoted(marker.toString())));
        Path suite = suiteNaming("marks.drl");

        Run refused = Run.of("check", suite);

        assertThat(marker).doesNotExist();
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out() + refused.err()).contains("marks.drl:3:", "may not use java.io.File", "--rules");
        assertThat(Run.of("check", suite, "--rules", drl).status()).isZero();
        assertThat(marker).exists();
    }

    @Test
    void noOtherKindOfFileIsQuoted() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "swordfish");

        Run run = Run.of("check", suiteNaming("notes.txt"));

        assertThat(run.out() + run.err()).contains("only .drl files").doesNotContain("swordfish");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norThroughALink() throws IOException {
        Files.createDirectory(folder.resolve("drl"));
        Files.createSymbolicLink(
                folder.resolve("drl/link.drl"), Files.writeString(folder.resolve("notes.txt"), "swordfish"));

        Run run = Run.of("check", suiteNaming("drl"));

        assertThat(run.out() + run.err()).contains("only .drl files").doesNotContain("swordfish");
    }
}
