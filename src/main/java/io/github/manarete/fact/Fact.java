package io.github.manarete.fact;

/** A lasting part of the game. At most one fact of each class has a given id. */
public interface Fact {
    /** The id of the facts of which a game has only one. */
    int ONLY = 0;

    /** The id of this fact, or of the object or player that it describes. */
    int id();
}
