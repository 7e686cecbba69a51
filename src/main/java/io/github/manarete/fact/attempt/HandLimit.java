package io.github.manarete.fact.attempt;

/**
 * A player would discard down to seven cards (402.2). Rules in the {@code forbid} group may exempt them.
 *
 * @param player the id of the player who would discard
 */
public record HandLimit(int player) {}
