package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RulesCommandTest {
    @Test
    void rulesAreFoundByWordsAndNumbers() {
        assertThat(Run.of("rules", "Poison", "loses").out())
                .startsWith(
                        "\"A player with ten or more poison counters loses\" (704.5c)\n    state-based  rules/game/");
        assertThat(Run.of("rules", "704.5", "--drl").out())
                .contains("count(\"poison\") >= 10")
                .doesNotContain("704.6c");
        Run none = Run.of("rules", "deck", "empty", "library");
        assertThat(none.status()).isEqualTo(1);
        assertThat(none.err()).contains("from an empty library");
    }

    @Test
    void aNumberSwitchesOffOnlyTheRulesThatDecideByIt() {
        assertThat(Run.of("rules", "302.6", "--rules", "variants").out().lines())
                .filteredOn(line -> line.contains("switched off by \"No summoning sickness\""))
                .hasSize(2)
                .allMatch(line -> line.contains("forbid"));
    }

    @Test
    void explainSaysThatAHouseRuleDecided() {
        assertThat(Run.of("explain", "variants/no-summoning-sickness.yaml", "--name", "attacks")
                        .out())
                .contains("The house rule \"No summoning sickness\" decides, and not \"A creature without")
                .contains("[house rule variants");
        assertThat(Run.of("explain", "src/test/suites/house-rules/added.yaml", "--name", "inserted event")
                        .out())
                .contains("The house rule \"Upkeep life\" applies", "A house rule replaces \"bob gains 1 life\"");
    }
}
