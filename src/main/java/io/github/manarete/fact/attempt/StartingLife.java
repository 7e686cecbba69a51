package io.github.manarete.fact.attempt;

/**
 * A game is being set up. A rule in the {@code turn} group sets the starting life total (103.4).
 *
 * @param players how many play
 * @param commander whether it is a Commander game
 */
public record StartingLife(int players, boolean commander) {}
