package io.github.manarete.internal.junit;

import static java.util.stream.Collectors.toSet;

import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.io.File;
import java.util.Set;
import java.util.function.Function;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FilePosition;
import org.junit.platform.engine.support.descriptor.FileSource;
import org.slf4j.LoggerFactory;

/** One scenario as a test. */
final class ScenarioDescriptor extends AbstractTestDescriptor {
    static final String SEGMENT = "scenario";

    private final String suite;
    private final Suite.Item item;

    ScenarioDescriptor(UniqueId id, String suite, String file, Suite.Item item) {
        // Surefire takes tests of one name for runs of the same test, and names are unique only within a suite.
        super(
                id,
                suite + ": " + item.name() + (item.namesake() > 0 ? " (line " + item.line() + ")" : ""),
                FileSource.from(new File(file), FilePosition.from(item.line())));
        this.suite = suite;
        this.item = item;
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }

    @Override
    public Set<TestTag> getTags() {
        return item.tags().stream()
                .filter(TestTag::isValid)
                .map(TestTag::create)
                .collect(toSet());
    }

    TestExecutionResult execute(Function<Suite.Item, ScenarioResult> runner, EngineExecutionListener listener) {
        ScenarioResult result = runner.apply(item);
        for (String warning : result.warnings()) {
            listener.reportingEntryPublished(this, ReportEntry.from("warning", warning));
            // Most build tools show no report entries.
            LoggerFactory.getLogger(ScenarioDescriptor.class).warn("{}", warning);
        }
        if (result.outcome() == Outcome.PASSED) {
            return TestExecutionResult.successful();
        }
        Throwable failure = result.outcome() == Outcome.FAILED
                ? new AssertionError(result.report())
                : new IllegalStateException(result.message());
        // An IDE makes a link of this frame, and the runner's own frames would say nothing about the scenario.
        failure.setStackTrace(
                new StackTraceElement[] {new StackTraceElement(suite, item.name(), result.file(), result.line())});
        return TestExecutionResult.failed(failure);
    }
}
