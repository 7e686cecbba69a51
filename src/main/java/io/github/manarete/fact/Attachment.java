package io.github.manarete.fact;

/**
 * The permanent with this id is attached to the object or player {@code to} (701.3).
 *
 * @param id the id of the Aura, Equipment or Fortification
 * @param to the id of the object or player that it is attached to
 */
public record Attachment(int id, int to) implements ObjectFact {}
