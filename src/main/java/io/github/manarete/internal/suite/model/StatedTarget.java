package io.github.manarete.internal.suite.model;

import org.jspecify.annotations.Nullable;

/** A target, with its share if something is divided. */
public record StatedTarget(Reference target, @Nullable Integer amount) {
    @Override
    public String toString() {
        return amount == null ? target.toString() : amount + " to " + target;
    }
}
