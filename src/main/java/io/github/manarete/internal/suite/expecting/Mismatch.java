package io.github.manarete.internal.suite.expecting;

/** Something in a scenario, and how the game went otherwise. */
public record Mismatch(int line, String subject, String expected, String found) {}
