package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Effect;

/** An instruction of the card language. */
public interface EffectNode extends Effect {
    /** Sentences, one to a line. Every component that bears on play must show in them, and no label may. */
    String describe(Printer printer);
}
