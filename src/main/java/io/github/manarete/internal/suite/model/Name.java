package io.github.manarete.internal.suite.model;

/** A name or word as it was written. */
public record Name(String text, int line) {
    @Override
    public String toString() {
        return text;
    }
}
