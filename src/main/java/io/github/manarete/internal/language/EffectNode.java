package io.github.manarete.internal.language;

import io.github.manarete.fact.Effect;

/** An instruction of the card language. */
public interface EffectNode extends Effect {}
