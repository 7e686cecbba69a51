package io.github.manarete.bench;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.suite.running.Runners;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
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
    /** The recorded games that pass, to be played one after another. */
    @State(Scope.Thread)
    public static class Recorded {
        List<Callable<Object>> games;
        int next;

        @Setup
        public void read() throws Exception {
            games = RecordedGames.read();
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
        Catalogue catalogue = new Runners(new Runners.Settings(List.of(), List.of(Benchmarks.cards()), true))
                .rulebook()
                .catalogue();
        return catalogue.data().all().toList().parallelStream()
                .map(catalogue.compiler()::read)
                .toList();
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MICROSECONDS)
    @Warmup(iterations = 6, time = 5)
    @Measurement(iterations = 3, time = 5)
    public Object recordedGame(Recorded recorded) throws Exception {
        return recorded.games.get(recorded.next++ % recorded.games.size()).call();
    }
}
