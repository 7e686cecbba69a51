package io.github.manarete.bench;

import io.github.manarete.Agent;
import io.github.manarete.Decision;
import io.github.manarete.Game;
import io.github.manarete.fact.Position;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole games of the Pauper decks, with each built-in player in both seats. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 7, time = 5)
@Measurement(iterations = 4, time = 5)
@State(Scope.Thread)
public class Players {
    @Param({"random", "sensible"})
    public String player;

    private final RandomGames pauper = RandomGames.of("pauper");

    @Benchmark
    public int pauperGame(Games.Seeds seeds) {
        long seed = seeds.next();
        List<Agent> seats = List.of(Agent.named(player, 2 * seed), Agent.named(player, 2 * seed + 1));
        try (Game game = pauper.engine().start(seed, pauper.decks().apply(seed).toArray(Position.Deck[]::new))) {
            while (!game.isOver()) {
                Decision decision = game.decision();
                game.answer(seats.get(decision.player() - 1).answer(decision));
            }
            return game.board().turn().number();
        }
    }
}
