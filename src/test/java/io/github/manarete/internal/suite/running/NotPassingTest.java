package io.github.manarete.internal.suite.running;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The runner can fail, in every way that it should. */
class NotPassingTest {
    private final Suite suite = SuiteReader.read(Path.of("src/test/resources/not-passing.yaml"));
    private final SuiteRunner runner = new Runners(Runners.Settings.DEFAULT).of(suite);

    @TestFactory
    Stream<DynamicTest> eachHasItsStatusAndMessage() {
        return suite.scenarios().stream()
                .map(item -> DynamicTest.dynamicTest(item.name(), () -> {
                    ScenarioResult result = runner.run(item);

                    assertThat(result.outcome().word())
                            .as(result.message())
                            .isEqualTo(item.tags().get(0));
                    assertThat(result.line()).isGreaterThanOrEqualTo(item.line());
                    assertThat(result.message().replaceAll("\\s+", " "))
                            .startsWith(suite.file() + ":" + result.line() + ": ")
                            .contains(runner.read(item).note().split(" \\| ", -1));
                }));
    }
}
