package io.github.manarete.fact;

/**
 * The seed for the game that a plain KIE session starts from the {@link Position.Deck} facts inserted with it.
 *
 * @param value for shuffles and other chance
 */
public record GameSeed(long value) {}
