package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Filter;
import java.util.List;

/** A filter of the card language. */
public interface FilterNode extends Filter {
    /** All of which must fit. */
    List<Qualifier> describe(Printer printer);
}
