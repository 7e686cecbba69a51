package io.github.manarete.internal.language;

import io.github.manarete.fact.Modification;

/** A modification of the card language. */
public interface ModificationNode extends Modification {}
