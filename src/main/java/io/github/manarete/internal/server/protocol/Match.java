package io.github.manarete.internal.server.protocol;

import io.github.manarete.Agent;
import io.github.manarete.Checkpoint;
import io.github.manarete.Engine;
import io.github.manarete.Game;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An open game, with its opponents and its moves. A move is what one request did: the client's answer, and all that
 * followed until the client was asked again. Moves are kept as answers, so that what happened in them can be told later
 * by playing them again, and costs nothing unless it is asked for.
 */
final class Match implements AutoCloseable {
    static final int MOST_ANSWERS = 20_000;
    static final int MOST_CHECKPOINTS = 1_000;

    private final Engine engine;
    private final Game game;
    private Seating seating;
    /** The first is where the history begins, and cannot be undone. */
    private final List<Move> moves = new ArrayList<>();

    private final Deque<Move> undone = new ArrayDeque<>();
    private final Map<Integer, Move> checkpoints = new TreeMap<>();
    private int lastCheckpoint;

    /** The JSON of the pending question, once it has been written. */
    private @Nullable String asked;

    /** @param seating the one in force before its steps */
    private record Move(int number, Checkpoint before, Seating seating, List<Consumer<Game>> steps, Checkpoint after) {}

    private Match(Engine engine, Game game, Seating seating) {
        this.engine = engine;
        this.game = game;
        this.seating = seating;
    }

    /** Takes a game over, and plays on until the client is asked. If that fails, the game is closed. */
    static Match open(Engine engine, Game game, Function<Integer, Seating> forSoManyPlayers) {
        try {
            Match match = new Match(engine, game, Seating.of(0));
            Seating seating = forSoManyPlayers.apply(match.players());
            match.moves.add(match.play(0, seating, seating::applyTo));
            return match;
        } catch (RuntimeException e) {
            game.close();
            throw e;
        }
    }

    Game game() {
        return game;
    }

    Seating seating() {
        return seating;
    }

    /** The JSON of the pending question. There must be one. */
    String question() {
        if (asked == null) {
            asked = game.prompt().toJson();
        }
        return asked;
    }

    int players() {
        return game.board().all(Player.class).size();
    }

    /** The number of the last move. */
    int move() {
        return last().number();
    }

    /** The number of the earliest move that is kept. */
    int firstMove() {
        return moves.get(0).number();
    }

    void answer(Answer answer) {
        add(play(move() + 1, seating, each -> each.answer(answer)));
    }

    /** It is a move only if the game goes on. */
    @SuppressWarnings("ReferenceEquality") // Each time that a question is asked, it is a new one.
    void reseat(Seating next) {
        Question before = game.question().orElse(null);
        Move move = play(move() + 1, next, next::applyTo);
        if (game.question().orElse(null) != before) {
            add(move);
        }
    }

    boolean undo() {
        if (moves.size() == 1) {
            return false;
        }
        undone.push(moves.remove(moves.size() - 1));
        goTo(last().after());
        return true;
    }

    boolean redo() {
        if (undone.isEmpty()) {
            return false;
        }
        moves.add(undone.pop());
        goTo(last().after());
        return true;
    }

    /** Past the limit, the oldest is forgotten. */
    int checkpoint() {
        checkpoints.put(++lastCheckpoint, last());
        checkpoints.remove(lastCheckpoint - MOST_CHECKPOINTS);
        return lastCheckpoint;
    }

    /** Says whether there is such a checkpoint. */
    boolean restore(int checkpoint) {
        Move move = checkpoints.get(checkpoint);
        if (move != null) {
            goTo(move.after());
            undone.clear();
            moves.clear();
            moves.add(move);
        }
        return move != null;
    }

    Match fork() {
        Match fork = new Match(engine, game.fork(), seating);
        fork.moves.addAll(moves);
        fork.undone.addAll(undone);
        fork.checkpoints.putAll(checkpoints);
        fork.lastCheckpoint = lastCheckpoint;
        return fork;
    }

    /** Plays the moves from this one on again, in a game of their own, to which listeners are first added. */
    void retell(int from, Consumer<Game> listen) {
        for (Move move : moves.subList(from - firstMove(), moves.size())) {
            try (Game again = engine.resume(move.before())) {
                reset(again, move.seating(), move.before());
                listen.accept(again);
                move.steps().forEach(step -> step.accept(again));
            }
        }
    }

    @Override
    public void close() {
        game.close();
    }

    private Move last() {
        return moves.get(moves.size() - 1);
    }

    private void goTo(Checkpoint checkpoint) {
        game.restore(checkpoint);
        asked = null;
    }

    private void add(Move move) {
        undone.clear();
        moves.add(move);
        if (moves.size() > Game.MOST_UNDOS + 1) {
            moves.remove(0);
        }
    }

    private Move play(int number, Seating next, Consumer<Game> first) {
        Checkpoint before = game.checkpoint();
        List<Consumer<Game>> steps = new ArrayList<>(List.of(first));
        Map<Integer, Agent> agents = new HashMap<>();
        try {
            first.accept(game);
            while (steps.size() <= MOST_ANSWERS && next.opponents().containsKey(waitingFor())) {
                Answer answer = agents.computeIfAbsent(waitingFor(), player -> next.agent(player, number))
                        .answer(game.decision());
                game.answer(answer);
                steps.add(each -> each.answer(answer));
            }
            // Listing the actions asks the rules, and if they fail, so must the move.
            asked = game.isOver() ? null : game.prompt().toJson();
        } catch (RuntimeException | StackOverflowError e) {
            game.restore(before);
            if (!next.equals(seating)) {
                reset(game, seating, before);
            }
            throw e;
        }
        Move move = new Move(number, before, seating, steps, game.checkpoint());
        seating = next;
        return move;
    }

    /** Setting who passes may play on, which is not wanted here. */
    private static void reset(Game game, Seating seating, Checkpoint checkpoint) {
        seating.applyTo(game);
        game.restore(checkpoint);
    }

    /** The id of the player who must answer; 0 once the game is over. */
    int waitingFor() {
        return game.question()
                .map(question -> game.board().decidingFor(question.player()))
                .orElse(0);
    }
}
