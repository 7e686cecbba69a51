package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Modification;

/** A modification of the card language. */
public interface ModificationNode extends Modification {
    /** What is said of the object, such as "gets +1/+1". */
    String describe(Printer printer);
}
