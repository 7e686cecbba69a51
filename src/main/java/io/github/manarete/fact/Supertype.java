package io.github.manarete.fact;

/** The supertypes of rule 205.4a that take part in an ordinary game. */
public enum Supertype {
    BASIC,
    LEGENDARY,
    SNOW,
    WORLD
}
