package io.github.manarete.internal.host.simulation;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.engine.Digest;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/**
 * Numbered games between random players. A game depends only on the rules, its decks, the seed and its number. Safe to
 * share between threads.
 *
 * @param decks the decks of the game with each number
 * @param invariants whether {@link Invariants} are checked after every decision
 */
public record Simulation(Rulebook rulebook, LongFunction<List<Position.Deck>> decks, long seed, boolean invariants) {
    /** Some games never end, as when nobody can lose. */
    public static final int MOST_TURNS = 1_000;

    public static final int MOST_DECISIONS = 200_000;

    /** How many games each thread may be ahead of the one to be reported next. */
    private static final int AHEAD = 16;

    /** Follows one game. */
    public interface Spectator extends Observer {
        Spectator NONE = new Spectator() {};

        /** This answer is about to be given. */
        default void deciding(Board board, Question question, Answer answer) {}
    }

    /** Plays these games, and reports each on the calling thread, in their order. */
    public void play(LongStream games, int threads, Consumer<GameResult> report) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<CompletableFuture<GameResult>> running = new ArrayDeque<>();
            games.forEachOrdered(game -> {
                running.add(CompletableFuture.supplyAsync(() -> play(game, Spectator.NONE), pool));
                if (running.size() > threads * AHEAD) {
                    report.accept(running.remove().join());
                }
            });
            running.forEach(game -> report.accept(game.join()));
        } finally {
            pool.shutdownNow();
        }
    }

    /** Plays one game. A failure of the engine is part of the result. */
    public GameResult play(long game, Spectator spectator) {
        SplittableRandom seeds = new SplittableRandom(new SplittableRandom(seed).nextLong() + game);
        Position position = Position.fromDecks(decks.apply(game), 0, seeds.nextLong());
        Observer observer = spectator.equals(Spectator.NONE) ? Observer.NONE : spectator;
        try (GameSession session = rulebook.start(position, observer, false)) {
            return playOut(game, session, new RandomPlayer(seeds.nextLong()), spectator);
        } catch (RuntimeException e) {
            return new GameResult(game, GameResult.Ending.ERROR, 0, 0, 0, "", e);
        }
    }

    private GameResult playOut(long game, GameSession session, RandomPlayer player, Spectator spectator) {
        GameControls controls = session.controls();
        Invariants checks = new Invariants(controls);
        int decisions = 0;
        try {
            for (Question question = session.question();
                    question != null && controls.turn().number() <= MOST_TURNS && decisions < MOST_DECISIONS;
                    question = session.question()) {
                Answer answer = player.answer(controls);
                spectator.deciding(controls, question, answer);
                session.answer(answer);
                decisions++;
                List<String> violations = invariants ? checks.violations(controls) : List.of();
                if (!violations.isEmpty()) {
                    throw new IllegalStateException(String.join("; ", violations));
                }
            }
        } catch (RuntimeException e) {
            return new GameResult(
                    game, GameResult.Ending.ERROR, 0, controls.turn().number(), decisions, Digest.of(controls), e);
        }
        GameOver over = controls.find(GameOver.class, Fact.ONLY);
        int winner = over == null ? 0 : over.winner();
        GameResult.Ending ending = over == null
                ? GameResult.Ending.UNFINISHED
                : winner == 0 ? GameResult.Ending.DRAW : GameResult.Ending.WIN;
        return new GameResult(game, ending, winner, controls.turn().number(), decisions, Digest.of(controls), null);
    }
}
