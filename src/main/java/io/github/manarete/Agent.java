package io.github.manarete;

import io.github.manarete.fact.Answer;
import io.github.manarete.internal.host.simulation.Strategy;
import java.util.List;

/**
 * Whoever makes a player's choices. It is handed only what that player may know.
 *
 * <pre>{@code
 * List<Agent> seats = List.of(Agent.sensible(1), decision -> decision.legalAnswers().list(1).get(0));
 * while (!game.isOver()) {
 *     Decision decision = game.decision();
 *     game.answer(seats.get(decision.player() - 1).answer(decision));
 * }
 * }</pre>
 */
@FunctionalInterface
public interface Agent {
    /** One of the decision's {@linkplain Decision#legalAnswers legal answers}. */
    Answer answer(Decision decision);

    /** The names of the built-in agents. */
    static List<String> names() {
        return Strategy.words();
    }

    /**
     * A built-in agent, for one game on one thread at a time. The same seed and the same decisions, in the same order,
     * give the same answers.
     *
     * @throws IllegalArgumentException if the name is not among the {@link #names}
     */
    static Agent named(String name, long seed) {
        Strategy.Chooser chooser = Strategy.named(name).chooser(seed);
        return decision -> decision.answerOf(chooser);
    }

    /** The agent named {@code random}. It picks uniformly among the legal answers, and never concedes. */
    static Agent random(long seed) {
        return named(Strategy.RANDOM.word(), seed);
    }

    /**
     * The agent named {@code sensible}. It plays to win, by trying its actions in a game whose unseen cards are dealt
     * afresh. Give each seat its own, since it remembers what it has planned.
     */
    static Agent sensible(long seed) {
        return named(Strategy.SENSIBLE.word(), seed);
    }
}
