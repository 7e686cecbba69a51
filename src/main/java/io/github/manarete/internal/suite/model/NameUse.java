package io.github.manarete.internal.suite.model;

/** A name in a scenario and what it has to be, so that a typo never passes. */
public record NameUse(Name name, Kind kind) {
    /** What a name has to be. */
    public enum Kind {
        /** A label, a card or a token. */
        OBJECT,
        /** An object or a player. */
        REFERENCE,
        /** A reference, a colour, a type, or any other word that a question offers. */
        CHOICE,
        /** A type, a colour or a state that an object can have. */
        QUALITY,
        /** A keyword ability. */
        KEYWORD,
        /** An optional or alternative cost. */
        COST
    }
}
