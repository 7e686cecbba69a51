package io.github.manarete;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.host.simulation.Strategy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pending question, as the player who must answer it may know it. Nothing here leads to the real game or changes it.
 * It belongs to the game's thread. Once the game has left the question, all but {@link #player} throw {@link
 * IllegalStateException}.
 */
public final class Decision {
    private final Game game;
    private final Question asked;
    private final int player;
    private @Nullable PlayerView view;

    Decision(Game game, Question asked) {
        this.game = game;
        this.asked = asked;
        this.player = game.board().decidingFor(asked.player());
    }

    /** The id of the player who decides: the one who is asked, or whoever controls them (723.5). */
    public int player() {
        return player;
    }

    /** What that player may know. */
    public PlayerView view() {
        game.driverAt(asked);
        if (view == null) {
            view = game.viewOf(player);
        }
        return view;
    }

    /** The question, masked as in the {@link #view}. */
    public Question question() {
        return view().question().orElseThrow();
    }

    /** The question in words, with ids for its options and answers. */
    public Prompt prompt() {
        game.driverAt(asked);
        return game.prompt();
    }

    /** The answers that the game will take. They tell only what trying each answer would. */
    public LegalAnswers legalAnswers() {
        game.driverAt(asked);
        return game.legalAnswers();
    }

    /** A game to look ahead in, with the unseen cards dealt afresh: see {@link Game#forkFor}. The caller closes it. */
    public Game fork(long seed) {
        game.driverAt(asked);
        return game.forkFor(player, seed);
    }

    Answer answerOf(Strategy.Chooser chooser) {
        Answer answer = ManareteException.translating(() -> chooser.answer(game.driverAt(asked)));
        game.vouchFor(List.of(answer));
        return answer;
    }
}
