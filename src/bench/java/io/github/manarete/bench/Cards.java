package io.github.manarete.bench;

import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.text.Reading;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compiling all cards, and playing the recorded games. */
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xmx1g", "-XX:+UseSerialGC"})
public class Cards {
    private static final String DATA = "data/oracle-cards.jsonl.gz";

    /** The recorded games that pass, to be played one after another. */
    @State(Scope.Thread)
    public static class Recorded {
        final List<Supplier<ScenarioResult>> games = new ArrayList<>();
        int next;

        @Setup
        public void read() throws IOException {
            Rulebook rules = new Rulebook(
                    RuleBase.builtIn(), CardFile.read(Benchmarks.shared(DATA)).cards());
            try (Stream<Path> files = Files.list(Benchmarks.shared("peer-scenarios"))) {
                for (Path file : files.filter(each -> each.toString().endsWith(".yaml"))
                        .sorted()
                        .toList()) {
                    Suite suite = SuiteReader.read(file);
                    SuiteRunner runner = new SuiteRunner(suite, rules);
                    suite.scenarios().stream()
                            .filter(item -> runner.run(item).outcome() == Outcome.PASSED)
                            .forEach(item -> games.add(() -> runner.run(item)));
                }
            }
            Collections.shuffle(games, new Random(1));
        }
    }

    /**
     * From a cold JVM with the launcher's options: reads the file, compiles every card on all cores, and keeps them
     * all.
     */
    @Benchmark
    @Fork(
            value = 1,
            jvmArgsAppend = {"-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"})
    @BenchmarkMode(Mode.SingleShotTime)
    @OutputTimeUnit(TimeUnit.SECONDS)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public List<Reading> compileAll() {
        return CardFile.read(Benchmarks.shared(DATA)).cards().all().toList().parallelStream()
                .map(new Rulebook(RuleBase.builtIn()).catalogue().compiler()::read)
                .toList();
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MICROSECONDS)
    @Warmup(iterations = 12, time = 5)
    @Measurement(iterations = 4, time = 5)
    public ScenarioResult recordedGame(Recorded recorded) {
        return recorded.games.get(recorded.next++ % recorded.games.size()).get();
    }
}
