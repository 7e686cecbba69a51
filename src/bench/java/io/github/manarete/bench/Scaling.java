package io.github.manarete.bench;

import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The same work at one size and at ten times that. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 8, time = 2)
@Measurement(iterations = 2, time = 2)
@State(Scope.Thread)
public class Scaling {
    private static final String SUITE = """
            scenarios:
              - name: permanents
                given: {alice: {battlefield: [%1$d Forest, %1$d Grizzly Bears], hand: [Grizzly Bears]}}
                steps: [{cast: Grizzly Bears}, {resolve: all}, {goto: {turn: 3, step: main1}}, {expect: {turn: 3}}]
              - name: turns
                given: {alice: {battlefield: [Grizzly Bears], library: [200 Forest]}, bob: {library: [200 Forest]}}
                steps: [{goto: {turn: %1$d, step: end}}, {expect: {turn: %1$d}}]
            """;

    @Param({"permanents", "turns"})
    public String of;

    @Param({"20", "200"})
    public int size;

    SuiteRunner runner;
    Suite.Item scenario;

    @Setup
    public void read() throws IOException {
        Path file = Files.writeString(Files.createTempFile("scaling", ".yaml"), SUITE.formatted(size));
        Suite suite = SuiteReader.read(file);
        Files.delete(file);
        runner = new SuiteRunner(suite, new Rulebook(RuleBase.builtIn()));
        scenario = suite.scenarios().stream()
                .filter(item -> item.name().equals(of))
                .findFirst()
                .orElseThrow();
    }

    @Benchmark
    public ScenarioResult play() {
        ScenarioResult result = runner.run(scenario);
        if (result.outcome() != Outcome.PASSED) {
            throw new IllegalStateException(result.message());
        }
        return result;
    }
}
