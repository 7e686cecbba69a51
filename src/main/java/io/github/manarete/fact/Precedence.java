package io.github.manarete.fact;

/** The order in which kinds of replacement effect must be chosen (616.1a to 616.1e). */
public enum Precedence {
    SELF_REPLACEMENT,
    CONTROL,
    COPY,
    BACK_FACE,
    ANY
}
