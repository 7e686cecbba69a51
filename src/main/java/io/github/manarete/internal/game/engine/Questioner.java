package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts questions to the players. {@link Asker} words the usual ones. */
public interface Questioner extends Board {
    /** The answer to a question. If it is not there yet, this does not return: see {@link Task}. */
    Answer ask(Question asked);

    /** The same. Even with only one answer, a question is asked if it is a secret that there is only one. */
    Answer ask(Question asked, boolean secret);

    /** Like {@link #ask}, but quicker: gives null if the answer is not there yet, and the task must then return. */
    @Nullable
    Answer answerOrWait(Question asked);

    /** Asks a question about mana, unless the plan of a payment has the answer. */
    Answer askUnlessPlanned(Question asked);

    void plan(List<Progress.Planned> choices);

    /** Whether questions with only one answer, and those of chance, are asked too. */
    boolean asksAlways();

    /** Whether players watch who is asked. Nobody does in a scenario, or in imagination. */
    boolean discreet();

    /** The cards that a player may name. */
    CardReference reference();
}
