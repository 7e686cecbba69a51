package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.suite.answers.Alternatives;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Answers the questions that a scenario leaves open. */
public interface OpenQuestions {
    /** The format's defaults. */
    OpenQuestions DEFAULTS = (question, alternatives) -> Alternatives.usual(question);

    /** One of the alternatives, which begin with the default. They may be asked for only during this call. */
    Answer choose(Question question, Supplier<Stream<Answer>> alternatives);
}
