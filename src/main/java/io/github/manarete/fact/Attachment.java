package io.github.manarete.fact;

/** The permanent with this id is attached to the object or player {@code to} (701.3). */
public record Attachment(int id, int to) implements ObjectFact {}
