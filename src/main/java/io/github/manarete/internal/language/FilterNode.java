package io.github.manarete.internal.language;

import io.github.manarete.fact.Filter;

/** A filter of the card language. */
public interface FilterNode extends Filter {}
