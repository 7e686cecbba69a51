package io.github.manarete.bench;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.corpus.RealDecks;
import io.github.manarete.internal.corpus.Shared;
import io.github.manarete.internal.host.simulation.GameResult;
import io.github.manarete.internal.host.simulation.Simulation;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Timeout;
import org.openjdk.jmh.annotations.Warmup;

/** Random games over all the real decks, on all cores, in search of errors and stalls. One in 20 is Commander. */
@State(Scope.Benchmark)
public class AllDecks {
    private static final int FOR_EACH_COMMANDER_GAME = 20;
    private static final long SLOW_MILLISECONDS = 250;

    @Param("20000")
    public int games;

    @Param("1")
    public long seed;

    /** Keeps the most processor time that passed between two decisions. */
    private static final class Clock implements Simulation.Spectator {
        private long last = now();
        private long longest;
        private String where = "";

        private static long now() {
            return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
        }

        @Override
        public boolean looksIntoSession() {
            return false;
        }

        @Override
        public void deciding(Board board, Question question, Answer answer) {
            long now = now();
            if (now - last > longest) {
                longest = now - last;
                where = "turn " + board.turn().number() + ", " + question.kind() + " "
                        + question.source().name();
            }
            last = now;
        }
    }

    private record Played(GameResult.Ending ending, long longest) {}

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @OutputTimeUnit(TimeUnit.SECONDS)
    @Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    @Timeout(time = 1, timeUnit = TimeUnit.DAYS)
    public void allDecks() {
        // A round has over 50 games for two, and several for four.
        Map<Boolean, List<List<Position.Deck>>> tables = RealDecks.tables(games / 50 + 1, seed).stream()
                .collect(Collectors.partitioningBy(table -> table.size() > 2));
        Simulation simulation = new Simulation(
                Shared.rulebook(),
                game -> game % FOR_EACH_COMMANDER_GAME == 0
                        ? tables.get(true).get((int) game / FOR_EACH_COMMANDER_GAME)
                        : tables.get(false).get((int) game),
                seed,
                false);
        AtomicInteger next = new AtomicInteger();
        List<Played> played = IntStream.range(0, games)
                .parallel()
                .mapToObj(any -> play(simulation, next.getAndIncrement()))
                .toList();
        System.out.printf(
                "%s; %d games had a decision of over %d ms, the longest %d ms%n",
                played.stream().collect(Collectors.groupingBy(Played::ending, Collectors.counting())),
                played.stream()
                        .filter(game -> game.longest() > SLOW_MILLISECONDS)
                        .count(),
                SLOW_MILLISECONDS,
                played.stream().mapToLong(Played::longest).max().orElse(0));
    }

    private static Played play(Simulation simulation, int game) {
        if (game % 1_000 == 0) {
            System.out.println(game + " games begun");
        }
        Clock clock = new Clock();
        GameResult result = simulation.play(game, clock);
        if (result.ending() == GameResult.Ending.ERROR
                || result.ending() == GameResult.Ending.UNFINISHED
                || clock.longest > SLOW_MILLISECONDS) {
            System.out.printf(
                    "game %d: %s after %d decisions, the longest %d ms (%s) %s%n",
                    game, result.ending(), result.decisions(), clock.longest, clock.where, result.error());
        }
        return new Played(result.ending(), clock.longest);
    }
}
