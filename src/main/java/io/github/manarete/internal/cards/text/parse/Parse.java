package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.Meaning;

/** One way to read the words from some place up to {@code end}. */
public record Parse<T>(int end, Meaning<T> meaning) {}
