package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Board;

/** A change to the game that a constant rule makes in the same way for every subject that it matches. */
public interface Deed {
    /** @param game the one that the session serves now, which need not be that in which the rule fired */
    void doFor(Object subject, Board game);
}
