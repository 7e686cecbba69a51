package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Selector;
import io.github.manarete.internal.model.check.Checked;

/** A selector of the card language. */
public interface SelectorNode extends Selector, Checked.Typed {
    NounPhrase describe(Printer printer);
}
