package io.github.manarete.internal.cards.text.bind;

/** What is known of a {@link Mention} from the way that it was named. */
public enum Hint implements Noun {
    /** It could be a permanent of any type. */
    ANY_TYPE,
    /** New tokens, all of whose types were named. */
    DESCRIBED,
    /** Permanents that may have left, and are spoken of as permanents and not as cards. */
    AS_THEY_WERE,
    /** One was chosen for each of several players or objects. */
    ONE_FOR_EACH,
    /** A target that "the creature you control" may mean. */
    YOURS,
    /** A target that "the creature an opponent controls" may mean. */
    THEIRS,
    /** The subject of a trigger condition whose controller "that player" may mean. */
    OF_OPPONENT
}
