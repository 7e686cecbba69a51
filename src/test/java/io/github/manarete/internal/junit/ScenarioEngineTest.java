package io.github.manarete.internal.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClasspathResource;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectDirectory;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectFile;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.junit.Scenarios;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.FilePosition;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

class ScenarioEngineTest {
    private static final String FOLDER = "src/test/resources/junit";
    private static final String FILE = FOLDER + "/two.yaml";

    /** Build tools leave nested classes alone, so these run only here. */
    @Scenarios("classpath:junit")
    static final class FromTheClasspath {}

    @Scenarios({FILE, "src/test/resources/nowhere"})
    static final class WithAWrongPath {}

    @Scenarios(value = FILE, rules = "nowhere.drl")
    static final class WithWrongRules {}

    @Scenarios("src/test/resources/accidents.yaml")
    static final class Lenient {}

    @Scenarios(value = "src/test/resources/accidents.yaml", strict = true)
    static final class Strict {}

    @Test
    void aWarningIsReportedOrIfStrictFails() {
        Events lenient = run(selectClass(Lenient.class));
        Events strict = run(selectClass(Strict.class));

        assertThat(lenient.reportingEntryPublished().count()).isPositive();
        assertThat(strict.failed().count())
                .isEqualTo(lenient.failed().count()
                        + lenient.reportingEntryPublished().count());
    }

    private static Events run(DiscoverySelector selector) {
        return EngineTestKit.engine(ScenarioEngine.ID)
                .selectors(selector)
                .execute()
                .testEvents();
    }

    private static List<Throwable> failures(Events tests) {
        return tests.failed()
                .map(event -> event.getRequiredPayload(TestExecutionResult.class)
                        .getThrowable()
                        .orElseThrow())
                .toList();
    }

    static Stream<DiscoverySelector> wholeSuite() {
        return Stream.of(
                selectFile(FILE),
                selectDirectory(FOLDER),
                selectClasspathResource("junit/two.yaml"),
                selectClass(FromTheClasspath.class));
    }

    @ParameterizedTest
    @MethodSource("wholeSuite")
    void eachScenarioIsATestThatFailsAtItsLine(DiscoverySelector selector) {
        Events tests = run(selector);

        tests.assertStatistics(counts -> counts.started(2).succeeded(1).failed(1));
        Throwable failure = failures(tests).get(0);
        assertThat(failure).isInstanceOf(AssertionError.class).hasMessageContaining("expected: 2");
        assertThat(failure.getStackTrace()[0].toString()).endsWith("two.yaml:9)");
    }

    @ParameterizedTest
    @MethodSource("wholeSuite")
    void aTestCanBeRunAgainByItsId(DiscoverySelector selector) {
        run(selectUniqueId(
                        run(selector).failed().list().get(0).getTestDescriptor().getUniqueId()))
                .assertStatistics(counts -> counts.started(1).failed(1));
    }

    @Test
    void aLineOrATagSelectsOneScenario() {
        run(selectFile(FILE, FilePosition.from(5)))
                .assertStatistics(counts -> counts.started(1).succeeded(1));
        EngineTestKit.engine(ScenarioEngine.ID)
                .selectors(selectFile(FILE))
                .filters(TagFilter.includeTags("wrong"))
                .execute()
                .testEvents()
                .assertStatistics(counts -> counts.started(1).failed(1));
    }

    @Test
    void whatCannotBeUsedFailsAndIsNotOverlooked() {
        assertThat(failures(run(selectClass(WithAWrongPath.class))))
                .hasSize(2)
                .anySatisfy(failure -> assertThat(failure).hasMessageContaining("nowhere: no such file or folder"));
        assertThat(failures(run(selectClass(WithWrongRules.class))))
                .hasSize(2)
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining("nowhere.drl"));
    }

    @Test
    void otherEnginesFilesAreLeftAlone() {
        run(selectFile("pom.xml")).assertStatistics(counts -> counts.started(0));
        run(selectDirectory("src/main/java")).assertStatistics(counts -> counts.started(0));
    }

    @Test
    void noTwoSuitesOrTestsAreReportedUnderOneName(@TempDir Path folder) throws IOException {
        String scenario = "\n- {name: a, steps: [{expect: {turn: 1}}]}";
        AtomicFiles.write(folder.resolve("a/cards.yaml"), "scenarios:" + scenario);
        AtomicFiles.write(folder.resolve("b/cards.yaml"), "scenarios:" + scenario + scenario);
        AtomicFiles.write(folder.resolve("c.yaml"), "suite: Cards\nscenarios:" + scenario);
        AtomicFiles.write(folder.resolve("d.yaml"), "suite: Cards\nscenarios:" + scenario);

        Events started = EngineTestKit.engine(ScenarioEngine.ID)
                .selectors(selectDirectory(folder.toFile()))
                .execute()
                .allEvents()
                .started();

        assertThat(started.map(event -> event.getTestDescriptor().getLegacyReportingName()))
                .hasSize(1 + 4 + 5)
                .doesNotHaveDuplicates();
    }
}
