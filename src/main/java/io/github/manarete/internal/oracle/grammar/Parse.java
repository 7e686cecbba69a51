package io.github.manarete.internal.oracle.grammar;

/** One way to read the words from some place up to {@code end}. */
public record Parse<T>(int end, Meaning<T> meaning) {}
