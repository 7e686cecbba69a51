package io.github.manarete.fact;

/** The cards are being listed. A rule of the {@code cards} group matches this and defines its card. */
public record Cards() {}
