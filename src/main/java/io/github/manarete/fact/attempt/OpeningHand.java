package io.github.manarete.fact.attempt;

/**
 * Opening hands are about to be drawn. Rules in the {@code turn} group set their size and grant free mulligans (103.5).
 *
 * @param players how many play
 */
public record OpeningHand(int players) {}
