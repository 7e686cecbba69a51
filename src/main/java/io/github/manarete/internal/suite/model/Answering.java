package io.github.manarete.internal.suite.model;

/** What happens to questions that a scenario leaves open, and to answers that no question takes. */
public enum Answering {
    /** Defaults are fine, and an answer left over fails. */
    CHECKED,
    /** A default fails unless the options are interchangeable, and so does an answer left over. */
    STRICT,
    /** Both are fine. */
    LOOSE,
    /** The expectations must hold however the open questions are answered. */
    EVERY
}
