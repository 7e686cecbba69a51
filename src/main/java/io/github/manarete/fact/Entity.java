package io.github.manarete.fact;

/** A player or an object. The two share one range of ids, in which 0 means nobody and nothing. */
public sealed interface Entity extends Fact permits Player, GameObject {
    /** The name of the player or object; empty for an object that has none. */
    String name();

    /** The controller of an object (the owner outside the battlefield and the stack); a player's own id. */
    int controller();
}
