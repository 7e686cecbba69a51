package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Amount;

/** An amount of the card language. */
public interface AmountNode extends Amount {
    /** A noun phrase, such as "its power". */
    String describe(Printer printer);
}
