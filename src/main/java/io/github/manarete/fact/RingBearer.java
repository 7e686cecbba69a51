package io.github.manarete.fact;

/**
 * The player with this id has the emblem named The Ring (701.54c).
 *
 * @param id the id of the player
 * @param creature the id of their Ring-bearer, or 0
 * @param temptations how often the Ring has tempted them
 */
public record RingBearer(int id, int creature, int temptations) implements Fact {}
