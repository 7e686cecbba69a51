package io.github.manarete.internal.language;

import io.github.manarete.fact.Selector;
import io.github.manarete.internal.check.Checked;

/** A selector of the card language. */
public interface SelectorNode extends Selector, Checked.Typed {
    NounPhrase describe(Printer printer);
}
