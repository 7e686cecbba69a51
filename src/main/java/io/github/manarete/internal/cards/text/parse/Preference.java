package io.github.manarete.internal.cards.text.parse;

/**
 * The principles of English and of Magic's templates that decide between readings of the same words. A wording names
 * the one that applies to it with {@link Phrase#prevails}, {@link Phrase#yields} or {@link Phrase#greedy}. Where none
 * decides and the readings differ, the words are refused.
 */
public enum Preference {
    /**
     * A set phrase is read as a whole and not by its parts: "if this spell was kicked" is about a cost, and may
     * decide its targets. It needs no declaring where one wording spells out words that the other leaves to its slots.
     */
    SET_PHRASE,

    /**
     * Words that trail belong to the nearest phrase that can take them. In "spell that targets a creature you control",
     * you control the creature.
     */
    NEAREST_PHRASE,

    /**
     * Words around a list serve all of its members. "Artifacts and creatures you control" is one description, and a
     * "blue or red creature card" is a creature card either way.
     */
    SHARED_BY_LIST,

    /**
     * A clause goes on for as long as it can, so its subject, "may" and "except" cover all that is joined to it:
     * "you may discard your hand and draw two cards".
     */
    CLAUSE_GOES_ON,

    /**
     * A sentence that can belong to the one before it does, and is no later instruction. It says more of what that
     * makes, as "It has ..." does (608.2c), or is part of the triggered ability that it creates (603.7, 603.12).
     */
    CONTINUES_LAST_SENTENCE,

    /** An "if" right after a trigger condition is an intervening "if" clause (603.4). */
    INTERVENING_IF
}
