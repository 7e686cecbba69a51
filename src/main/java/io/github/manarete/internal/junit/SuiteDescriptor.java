package io.github.manarete.internal.junit;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteFiles;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.internal.suite.running.ScenarioResult;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FileSource;

/** A suite file. One that cannot be read has a single test, which fails, so that no build overlooks it. */
final class SuiteDescriptor extends AbstractTestDescriptor {
    static final String SEGMENT = "suite";

    private static final String WHOLE_FILE = "the file";

    private final String file;
    private final Supplier<Suite> suite;
    private final Map<String, Suite.Item> scenarios = new LinkedHashMap<>();

    private SuiteDescriptor(UniqueId id, String title, String file, List<Suite.Item> items, Supplier<Suite> suite) {
        super(id, title, FileSource.from(new File(file)));
        this.file = file;
        this.suite = suite;
        items.forEach(item -> scenarios.put(item.name() + (item.namesake() > 0 ? ":" + item.line() : ""), item));
    }

    static SuiteDescriptor open(UniqueId id, String location) {
        try {
            Suite suite =
                    SuiteReader.read(SuiteFiles.under(Locations.path(location)).get(0));
            return new SuiteDescriptor(id, suite.label(location), suite.file(), suite.scenarios(), () -> suite);
        } catch (InputException e) {
            Node start = new Node.Scalar(location, Math.max(1, e.line()), "", true);
            return new SuiteDescriptor(
                    id, location, location, List.of(new Suite.Item(WHOLE_FILE, List.of(), start, 0)), () -> {
                        throw e;
                    });
        }
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    /** What stands for each scenario in a unique id. */
    List<String> keys() {
        return List.copyOf(scenarios.keySet());
    }

    /** The scenario that a line is in, or all of them for a line above the first. */
    List<String> keysAt(int line) {
        return scenarios.entrySet().stream()
                .filter(entry -> entry.getValue().line() <= line)
                .reduce((earlier, later) -> later)
                .map(entry -> List.of(entry.getKey()))
                .orElseGet(this::keys);
    }

    Optional<ScenarioDescriptor> scenario(String key) {
        return Optional.ofNullable(scenarios.get(key))
                .map(item -> new ScenarioDescriptor(
                        getUniqueId().append(ScenarioDescriptor.SEGMENT, key), getDisplayName(), file, item));
    }

    void execute(Supplier<Runners> runners, EngineExecutionListener listener) {
        listener.executionStarted(this);
        Function<Suite.Item, ScenarioResult> runner = runner(runners);
        for (TestDescriptor child : getChildren()) {
            listener.executionStarted(child);
            listener.executionFinished(child, ((ScenarioDescriptor) child).execute(runner, listener));
        }
        listener.executionFinished(this, TestExecutionResult.successful());
    }

    private Function<Suite.Item, ScenarioResult> runner(Supplier<Runners> runners) {
        try {
            return runners.get().of(suite.get())::run;
        } catch (InputException e) {
            String message = String.valueOf(e.getMessage());
            return item -> new ScenarioResult(e.file(), item.name(), Outcome.ERROR, e.line(), message, List.of(), 0);
        }
    }
}
