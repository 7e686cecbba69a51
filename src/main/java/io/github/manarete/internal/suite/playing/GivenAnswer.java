package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;

/** An answer that the runner gave, and where it came from. */
public record GivenAnswer(Question question, Answer answer, Origin origin) {
    /** Where an answer came from. */
    public enum Origin {
        /** A step: its action, its keys, or the passing that it calls for. */
        STEP,
        /** The queue of answers. */
        QUEUE,
        /** There was no real choice, or it fell to chance or to the engine's plan for a payment. */
        AUTOMATIC,
        /** The scenario left it open. */
        DEFAULT
    }
}
