package io.github.manarete.internal.language;

import io.github.manarete.fact.Selector;

/** A selector of the card language. */
public interface SelectorNode extends Selector {}
