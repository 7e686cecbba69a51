package io.github.manarete.fact.attempt;

/** A player would discard down to seven cards (402.2). Rules in the {@code forbid} group may exempt them. */
public record HandLimit(int player) {}
