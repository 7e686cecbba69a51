package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    private static final String SUITE = "src/test/resources/explained/suite.yaml";
    private static final String DRL = "src/test/resources/explained/cards.drl".replace("/", File.separator);

    private static String told(String name) {
        Run run = Run.of("explain", SUITE, "--name", name);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        return run.out();
    }

    private static List<JsonNode> lines(Run run) throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(run.out())
                .readAll();
    }

    @Test
    void saysWhoMadeAnAbilityTriggerAgainAndWhoDidNot() {
        assertThat(told("doublers"))
                .containsSubsequence(
                        "Ornithopter enters the battlefield under alice's control  [400.7 rules/game/zones.drl:",
                        "Soul Warden's ability",
                        "triggers twice, because Ornithopter enters  [603.6a rules/cards/",
                        "Panharmonicon makes it trigger an additional time  [603.2d rules/cards/doublers/panharmonicon.drl:",
                        "Teysa Karlov does not apply: `cause.dies` is false  [603.2d rules/cards/doublers/teysa-karlov.drl:",
                        "Gandalf the White does not apply: `controller == $gandalf.controller` is false",
                        "alice gains 1 life and is at 21",
                        "alice gains 1 life and is at 22",
                        "passed")
                .doesNotContain("Panharmonicon does not");
    }

    @Test
    void explainsAUsersRulesAtTheirOwnLines() {
        assertThat(told("echo"))
                .contains(
                        "Echo Stone makes it trigger an additional time  [603.2d " + DRL + ":9]",
                        "Echo Stone does not apply: `not Status(id == $source, tapped)` is false",
                        "Echo Stone does not apply: `cause.permanent.power >= 2` is false  [603.2d " + DRL + ":9]");
    }

    @Test
    void saysWhatSuppressedATrigger() {
        assertThat(told("suppressed"))
                .containsSubsequence(
                        "Soul Warden's ability",
                        "does not trigger, though Ornithopter enters",
                        "Torpor Orb stops it  [101.2 603.2 ")
                .doesNotContain("gains 1 life and");
    }

    @Test
    void tellsReplacementsAndStateBasedActionsInOrder() {
        assertThat(told("replaced"))
                .containsSubsequence(
                        "Shock resolves, targeting Grizzly Bears",
                        "Shock deals 2 damage to Grizzly Bears",
                        "[704.5g ",
                        "Rest in Peace replaces \"Grizzly Bears goes from the battlefield to bob's graveyard\" with \"Grizzly Bears goes from the battlefield to exile\"  [614.1a ")
                .doesNotContain("Rest in Peace does not replace");
    }

    @Test
    void saysOnceWhichModesAreLeft() {
        assertThat(told("modes"))
                .containsOnlyOnce("has modes 1 and 2 left to choose")
                .containsOnlyOnce(
                        "Not mode 3: it has been chosen this turn  [700.2 603.3c 400.7 rules/game/modes.drl:");
    }

    @Test
    void tellsHowACouldProduceAnswerWasReached() {
        assertThat(told("could produce"))
                .containsSubsequence(
                        "Exotic Orchard could produce {B}  [106.7 ",
                        "Forest could produce {B}",
                        "Contamination replaces \"bob adds {G} from Forest");
    }

    @Test
    void namesTheRuleThatRefusedAnAction() {
        assertThat(told("refused"))
                .containsPattern("It is not legal to tap Llanowar Elves\n.*\\[.*302\\.6.* rules/game/\\S+\\.drl:\\d+]");
    }

    @Test
    void writesRemarksAsJson() throws IOException {
        JsonNode scenario = lines(Run.of("explain", SUITE, "--name", "doublers", "--format", "jsonl"))
                .get(0);

        assertThat(scenario.get("remarks"))
                .filteredOn(remark -> remark.get("kind").asText().equals("trigger"))
                .singleElement()
                .satisfies(trigger -> assertThat(
                                trigger.at("/details/0/rules/0/cr/0").asText())
                        .isEqualTo("603.2d"));
    }

    @Test
    void aFailedCheckShowsOnlyWhatBearsOnTheFailure() {
        Run run = Run.of("check", SUITE, "--name", "wrong");

        assertThat(run.out())
                .containsSubsequence(
                        "expected: 22",
                        "how it came about",
                        "triggers once",
                        "Teysa Karlov does not apply: `cause.dies` is false",
                        "alice gains 1 life")
                .doesNotContain("Forest", "becomes tapped");
    }

    @Test
    void mergesTheOrdersOfModesThatEndAlike() throws IOException {
        // Two triggers each take a different one of three modes: six ways, and three pairs.
        List<JsonNode> outcomes = lines(Run.of("explain", SUITE, "--name", "open", "--outcomes", "--format", "jsonl"));

        assertThat(outcomes)
                .extracting(outcome -> outcome.at("/state/players/0/life").asInt())
                .containsExactlyInAnyOrder(20, 22, 22);
        assertThat(outcomes).allSatisfy(outcome -> {
            assertThat(outcome.get("paths").asInt()).isEqualTo(2);
            assertThat(outcome.get("complete").asBoolean()).isTrue();
            assertThat(outcome.get("answers").toString()).contains("mode ");
        });
    }

    @Test
    void triesEveryTargetOfASpellAndShowsWhatDiffers() {
        Run run = Run.of("explain", SUITE, "--name", "any target", "--outcomes");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains(
                        "3 outcomes from 3 paths",
                        "alice's life: 18",
                        "bob's life: 18",
                        "bob's graveyard: Grizzly Bears")
                .containsOnlyOnce("alice's graveyard: Shock");
    }

    @Test
    void reachingTheBoundIsNoPass() {
        Run run = Run.of("explain", SUITE, "--name", "open", "--outcomes", "--paths", 2);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("At least 2 outcomes from the first 2 paths");
        assertThat(run.err()).contains("more than 2 ways to answer");
    }

    @Test
    void coverageListsWhatNoScenarioFired() {
        assertThat(Run.of("check", SUITE, "--name", "doublers", "--coverage").out())
                .containsPattern("1 rule number implemented and demonstrated:\n  603.2d\n")
                .contains(DRL + ":9: Echo Stone", DRL + ":1: Echo Stone", "teysa-karlov.drl")
                .doesNotContain("panharmonicon.drl");
        assertThat(Run.of("check", SUITE, "--name", "echo", "--coverage").out()).doesNotContain("Echo Stone");
    }

    @Test
    void aReportReplacesOnlyAnEarlierReport(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("index.html");
        assertThat(Run.of("check", SUITE, "--name", "doublers", "--report", folder)
                        .status())
                .isZero();
        assertThat(Run.of("check", SUITE, "--name", "wrong", "--report", folder).status())
                .isEqualTo(1);
        assertThat(page).content().contains("\"status\":\"failed\"").doesNotContain("\"status\":\"passed\"");

        Files.writeString(page, "mine");

        assertThat(Run.of("check", SUITE, "--report", folder).err()).contains("not an earlier report");
        assertThat(page).hasContent("mine");
    }
}
