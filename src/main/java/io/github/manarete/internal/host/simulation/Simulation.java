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
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Numbered games between built-in players. A game depends only on the rules, its decks, its players, the seed and its
 * number. Safe to share between threads.
 *
 * @param decks the decks of the game with each number
 * @param players by seat, going round again if there are more seats
 * @param invariants whether {@link Invariants} are checked after every decision
 */
public record Simulation(
        Rulebook rulebook,
        LongFunction<List<Position.Deck>> decks,
        List<Strategy> players,
        long seed,
        boolean invariants) {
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

    /** Between random players. */
    public Simulation(Rulebook rulebook, LongFunction<List<Position.Deck>> decks, long seed, boolean invariants) {
        this(rulebook, decks, List.of(Strategy.RANDOM), seed, invariants);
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
            return playOut(game, session, choosers(position.seats().size(), seeds), spectator);
        } catch (RuntimeException e) {
            return new GameResult(game, GameResult.Ending.ERROR, 0, 0, 0, "", 0, List.of(), e);
        }
    }

    /** The random seats share one stream of chance. Any other has a player of its own, who knows only its cards. */
    private List<Strategy.Chooser> choosers(int seats, SplittableRandom seeds) {
        Strategy.Chooser random = Strategy.RANDOM.chooser(seeds.nextLong());
        return IntStream.range(0, seats)
                .mapToObj(seat -> players.get(seat % players.size()))
                .map(player -> player == Strategy.RANDOM ? random : player.chooser(seeds.nextLong()))
                .toList();
    }

    private GameResult playOut(long game, GameSession session, List<Strategy.Chooser> seats, Spectator spectator) {
        GameControls controls = session.controls();
        Invariants checks = new Invariants(controls);
        DrawnCards drawn = new DrawnCards(seats.size());
        int decisions = 0;
        RuntimeException failure = null;
        try {
            for (Question question = session.question();
                    question != null && controls.turn().number() <= MOST_TURNS && decisions < MOST_DECISIONS;
                    question = session.question()) {
                Answer answer =
                        seats.get(controls.decidingFor(question.player()) - 1).answer(controls);
                spectator.deciding(controls, question, answer);
                session.answer(answer);
                decisions++;
                drawn.follow(controls);
                List<String> violations = invariants ? checks.violations(controls) : List.of();
                if (!violations.isEmpty()) {
                    throw new IllegalStateException(String.join("; ", violations));
                }
            }
        } catch (RuntimeException e) {
            failure = e;
        }
        GameOver over = controls.find(GameOver.class, Fact.ONLY);
        GameResult.Ending ending = failure == null ? ending(over) : GameResult.Ending.ERROR;
        return new GameResult(
                game,
                ending,
                failure == null && over != null ? over.winner() : 0,
                controls.turn().number(),
                decisions,
                Digest.of(controls),
                drawn.first(),
                drawn.names(),
                failure);
    }

    private static GameResult.Ending ending(@Nullable GameOver over) {
        return over == null
                ? GameResult.Ending.UNFINISHED
                : over.winner() == 0 ? GameResult.Ending.DRAW : GameResult.Ending.WIN;
    }
}
