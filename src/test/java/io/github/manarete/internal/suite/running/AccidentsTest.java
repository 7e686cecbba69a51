package io.github.manarete.internal.suite.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A scenario cannot pass by accident in silence. */
class AccidentsTest {
    private final Suite suite = SuiteReader.read(Path.of("src/test/resources/accidents.yaml"));
    private final SuiteRunner lenient = new Runners(Runners.Settings.DEFAULT).of(suite);
    private final SuiteRunner strict = new SuiteRunner(suite, lenient.rulebook(), true);

    @TestFactory
    Stream<DynamicTest> eachIsAnErrorOrAWarningOrSound() {
        return suite.scenarios().stream().map(item -> DynamicTest.dynamicTest(item.name(), () -> check(item)));
    }

    private void check(Suite.Item item) {
        String kind = item.tags().get(0);
        ScenarioResult result = lenient.run(item);
        ScenarioResult strictly = strict.run(item);

        assertThat(result.outcome())
                .as(result.message())
                .isEqualTo(kind.equals("error") ? Outcome.ERROR : Outcome.PASSED);
        assertThat(result.warnings()).hasSize(kind.equals("warning") ? 1 : 0);
        assertThat(strictly.outcome()).isEqualTo(kind.equals("sound") ? Outcome.PASSED : Outcome.ERROR);
        if (!kind.equals("sound")) {
            assertThat(strictly.line()).isGreaterThan(item.line());
            assertThat(strictly.message())
                    .startsWith(suite.file() + ":" + strictly.line() + ": ")
                    .contains(lenient.read(item).note());
            assertThat(kind.equals("error") ? List.of(result.message()) : result.warnings())
                    .containsExactly(strictly.message());
        }
    }
}
