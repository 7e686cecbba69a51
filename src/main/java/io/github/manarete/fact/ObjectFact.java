package io.github.manarete.fact;

/** A fact that has the id of an object and ends when that object changes zone (400.7). */
public interface ObjectFact extends Fact {}
