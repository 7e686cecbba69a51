package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RuleCoverageTest {
    @Test
    void everyBuiltInRuleIsFiredBySomeScenario() {
        String out = Run.of("check", "seeds", "src/test/suites", "--coverage").out();

        assertThat(out).containsPattern("\\d+ of \\d+ rules fired");
        assertThat(out.lines().filter(line -> line.startsWith("  rules/"))).isEmpty();
    }
}
