package io.github.manarete.internal.cards.text.bind;

/**
 * The preferences that decide what a pronoun means where several things fit it. They are tried in this order, and each
 * narrows the candidates unless it would leave none. If several are left at the end, the card is refused.
 */
public enum Salience {
    /** What gets +1/+1, or has a controller, is sooner a permanent or a spell than a card. */
    OF_THE_RIGHT_SORT(false),
    /** An instant or sorcery is not "it", and a card's own controller is "you", not "its controller". */
    NOT_THE_CARD_ITSELF(false),
    /** The subject of a clause is "itself" or "it" within that clause, and not "that creature". */
    NOT_THE_PRESENT_SUBJECT(false),
    /** "That creature" is sooner a creature than an "any target" that may be one. */
    NOT_A_PLAYER(false),
    /** "That enchantment" is sooner what was called so than a token that could be of any type. */
    CALLED_SO(false),
    /** What a clause has itself just named would be "itself" there. */
    EARLIER_CLAUSE(false),
    /** "If it's a creature, ... If it's a land, ... Otherwise, ..." are all about one thing. */
    SAME_AS_LAST_CONDITION(true),
    /** A text goes on with what its nearest clause was about. */
    NEAREST_CLAUSE(true),
    /** Within a clause, what it picked, found, made or moved last comes before whatever served to describe that. */
    RESULT_OF_THE_CLAUSE(true),
    /** "That ..." turns to something other than the subject of the clause. */
    NOT_ITS_SUBJECT(false),
    /** Otherwise the subject of a clause, or of a trigger condition, stays the topic. */
    ITS_SUBJECT(true);

    private final boolean general;

    Salience(boolean general) {
        this.general = general;
    }

    /** Whether it holds for every pronoun, and not only for those that ask for it. */
    boolean general() {
        return general;
    }
}
