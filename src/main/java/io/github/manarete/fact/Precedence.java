package io.github.manarete.fact;

/** The order in which kinds of replacement effect must be chosen (616.1a to 616.1e). */
public enum Precedence {
    /** First, self-replacement effects (616.1a). */
    SELF_REPLACEMENT,
    /** Then those that change under whose control an object enters (616.1b). */
    CONTROL,
    /** Then those that have an object enter as a copy (616.1c). */
    COPY,
    /** Then those that have a card enter with its back face up (616.1d). */
    BACK_FACE,
    /** Then all others (616.1e). */
    ANY
}
