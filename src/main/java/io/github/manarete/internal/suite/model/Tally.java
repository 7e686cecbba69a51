package io.github.manarete.internal.suite.model;

/** A name with a number: a kind of counter, a commander or a card, and how many. */
public record Tally(Name name, int count) {}
