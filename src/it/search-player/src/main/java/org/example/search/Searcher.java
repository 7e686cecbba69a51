package org.example.search;

import io.github.manarete.Game;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import java.util.Comparator;
import java.util.List;

/** Tries each answer in a fork that knows no more than it does, and gives the one that leaves it best off. */
public record Searcher(int me) {
    private static final int MOST_TRIED = 8;
    private static final int WIN = 1_000;

    public Answer answer(Game game, long seed) {
        List<Answer> answers = game.legalAnswers().list(MOST_TRIED);
        if (answers.size() == 1) {
            return answers.get(0);
        }
        try (Game guess = game.forkFor(me, seed)) {
            return answers.stream()
                    .map(answer -> new Tried(answer, worth(guess, answer)))
                    .max(Comparator.comparingInt(Tried::worth))
                    .orElseThrow()
                    .answer();
        }
    }

    private record Tried(Answer answer, int worth) {}

    private int worth(Game guess, Answer answer) {
        try (Game line = guess.fork()) {
            line.answer(answer);
            while (!line.isOver() && unsettled(line)) {
                Question question = line.question().orElseThrow();
                if (question.kind() == Question.Kind.PRIORITY) {
                    line.answer(Action.PASS);
                } else if (question.kind() == Question.Kind.TARGETS && question.player() == me) {
                    return line.legalAnswers().list(MOST_TRIED).stream()
                            .mapToInt(target -> worth(line, target))
                            .max()
                            .orElseThrow();
                } else {
                    line.answer(line.legalAnswers().random(0));
                }
            }
            return line.winner().stream()
                            .map(winner -> winner == me ? WIN : -WIN)
                            .sum()
                    + score(line.board());
        }
    }

    /** A line is played until the stack is empty and combat is over. */
    private static boolean unsettled(Game line) {
        return !line.board().all(StackObject.class).isEmpty()
                || line.board().turn().step().combat();
    }

    private int score(Board board) {
        int score = 0;
        for (Player player : board.all(Player.class)) {
            score += player.id() == me ? player.life() : -player.life();
        }
        for (GameObject permanent : board.in(Zone.BATTLEFIELD)) {
            int worth = 1 + permanent.power() + permanent.toughness();
            score += permanent.controller() == me ? worth : -worth;
        }
        return score;
    }
}
