package io.github.manarete.internal.suite.running;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The decisions are in DRL: take a rule out, and exactly its behaviour goes. */
class RulesCarryTheBehaviourTest {
    private static final Path SEEDS = Path.of("seeds");
    private static final Path SUITES = Path.of("src/test/suites");

    @Test
    void withoutTheDoublingRulesTheDoublersSeedsFail() {
        RuleBase rules = RuleBase.builtIn().without(rule -> rule.source().contains("triggerAgain"));
        assertThat(failing(rules, "gandalf.yaml")).hasSizeGreaterThan(15);
        assertThat(failing(rules, "greenwarden.yaml")).hasSizeGreaterThan(15);
        assertThat(failing(rules, "could-produce.yaml")).isEmpty();
    }

    @Test
    void withoutTheModeRulesGaladrielsSeedsFail() {
        RuleBase rules = RuleBase.builtIn().withoutFiles(Set.of("rules/game/modes.drl"));
        assertThat(failing(rules, "galadriel.yaml")).hasSizeGreaterThan(6);
        assertThat(failing(rules, "could-produce.yaml")).isEmpty();
    }

    @Test
    void withoutTheCouldProduceRulesTheirSeedsFail() {
        RuleBase rules = RuleBase.builtIn().withoutFiles(Set.of("rules/game/could-produce.drl"));
        assertThat(failing(rules, "could-produce.yaml")).hasSizeGreaterThan(6);
        assertThat(failing(rules, "galadriel.yaml")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Read ahead: in the turn        | faces/sagas.yaml          | read ahead skips
        Phasing: it phases out         | keywords/phasing.yaml     | only the active player's
        What is attached to a perm     | keywords/phasing.yaml     | an Aura that phases out
        What phased out indirectly     | keywords/phasing.yaml     | an Aura that phases out
        Phasing out is not the leaving | keywords/phasing.yaml     | it returns undamaged
        If that player has left        | keywords/phasing.yaml     | what phased out under
        """)
    void withoutOneRuleOnlyItsScenariosFail(String rule, String suite, String scenarios) {
        assertThat(failing(without(rule), SUITES.resolve(suite)))
                .isNotEmpty()
                .allMatch(name -> name.startsWith(scenarios));
    }

    @Test
    void combatAndExcessDamageAskTheSameRulesWhatIsLethal() {
        Path suite = SUITES.resolve("combat/lethal-damage.yaml");
        assertThat(failing(without("Deathtouch: any damage"), suite))
                .hasSize(2)
                .allMatch(name -> name.contains("deathtouch"));
        assertThat(failing(without("Damage is lethal if"), suite))
                .hasSize(3)
                .noneMatch(name -> name.contains("deathtouch") || name.contains("planeswalker"));
    }

    private static RuleBase without(String beginningOfName) {
        return RuleBase.builtIn().without(rule -> rule.name().startsWith(beginningOfName));
    }

    @Test
    void triggeringBeforeReplacingMakesTheManaSeedsFail(@TempDir Path folder) throws IOException {
        Path swapped = Files.writeString(
                folder.resolve("swapped.drl"),
                Files.readString(Path.of("rules/prelude-internal.drl"))
                        + Files.readString(Path.of("rules/game/batches.drl"))
                                .replace("Events are replaced", "Nothing is replaced")
                                .replaceAll(
                                        "StageOrder\\.of\\([^)]*\\)",
                                        "StageOrder.of(Stage.LOOK_BACK, Stage.TRIGGER, Stage.REPLACE, Stage.APPLY, Stage.LAYERS)"));
        RuleBase rules = RuleBase.builtIn()
                .withoutFiles(Set.of("rules/game/batches.drl"))
                .with(List.of(swapped));
        assertThat(failing(rules, "tapping-for-mana.yaml")).isNotEmpty();
        assertThat(failing(RuleBase.builtIn(), "tapping-for-mana.yaml")).isEmpty();
    }

    @Test
    void aGameThatNeverComesToRestIsStoppedAndItsRulesAreNamed(@TempDir Path folder) throws IOException {
        Path loop = Files.writeString(folder.resolve("loop.drl"), """
        import io.github.manarete.internal.game.turn.StateBasedActions;
        global io.github.manarete.internal.game.referee.Mechanics mechanics;
        rule "Life begets life" ruleflow-group "state-based"
        when
            $player : Player(life > 20)
            $check : StateBasedCheck()
        then
            mechanics.find($check, new GainLife($player.id(), 1));
        end
        """);
        Path file = Files.writeString(folder.resolve("loop.yaml"), """
        scenarios:
          - name: loop
            given: {alice: {battlefield: [Soul Warden], hand: [Ornithopter]}}
            steps: [{cast: Ornithopter}, {resolve: all}, {expect: {stack: 0}}]
        """);
        Suite suite = SuiteReader.read(file);
        ScenarioResult result = new SuiteRunner(
                        suite, new Rulebook(RuleBase.builtIn().with(List.of(loop))))
                .run(suite.scenarios().get(0));
        assertThat(result.outcome()).isEqualTo(Outcome.ERROR);
        assertThat(result.message()).contains("does not come to rest", "Life begets life");
    }

    @Test
    void aCrashIsNotTakenForNothingFailing(@TempDir Path folder) throws IOException {
        Path crash = Files.writeString(folder.resolve("crash.drl"), """
        rule "Crashes" ruleflow-group "state-based" when Player() then throw new IllegalStateException("crashed"); end
        """);
        RuleBase rules = RuleBase.builtIn().with(List.of(crash));

        assertThatThrownBy(() -> failing(rules, "could-produce.yaml"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("crashed");
    }

    private static List<String> failing(RuleBase rules, String seed) {
        return failing(rules, SEEDS.resolve(seed));
    }

    /** The scenarios whose games go otherwise. One that crashes or is not played shows nothing, and fails the test. */
    private static List<String> failing(RuleBase rules, Path file) {
        Suite suite = SuiteReader.read(file);
        SuiteRunner runner = new SuiteRunner(
                suite,
                new Rulebook(rules.with(
                        suite.rules().stream().map(Suite.RulesPath::path).toList())));
        List<ScenarioResult> results =
                suite.scenarios().stream().map(runner::run).toList();
        assertThat(results).isNotEmpty().allSatisfy(result -> assertThat(result.outcome())
                .as("%s: %s", result.name(), result.message())
                .isIn(Outcome.PASSED, Outcome.FAILED));
        return results.stream()
                .filter(result -> result.outcome() == Outcome.FAILED)
                .map(ScenarioResult::name)
                .toList();
    }
}
