package io.github.manarete.fact;

/**
 * The card, token or copy that represents an object. Unlike the object, it stays the same from zone to zone.
 *
 * @param id the id of the first object that it represented
 */
public record Card(int id, CardDefinition definition, int owner, Kind kind, boolean commander) {
    /** What represents an object (109.1). */
    public enum Kind {
        CARD,
        TOKEN,
        COPY,
        EMBLEM,
        ABILITY
    }
}
