package io.github.manarete.internal.model.language;

import io.github.manarete.fact.EventPattern;

/** An event pattern of the card language. */
public interface EventNode extends EventPattern {
    Occurrence describe(Printer printer);
}
