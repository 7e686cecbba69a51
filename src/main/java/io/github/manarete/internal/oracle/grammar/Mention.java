package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.fact.Selector;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Objects or players that a text has named, and that a later "it" or "that player" may mean.
 *
 * @param acted what an instruction about it acts on: after a move, the new object (400.7)
 * @param known what is read for its power, controller and so on: the object as it was before any move
 * @param nouns the words by which "that ..." may call it
 */
public record Mention(Selector acted, Selector known, Role role, boolean plural, Set<String> nouns) {
    /** How it came to be named. */
    public enum Role {
        SELF,
        YOU,
        HOST,
        TARGET,
        /** By the event that an ability triggers on or replaces. */
        CAUSE,
        /** All that fit a description. */
        GROUP,
        /** The one in hand of several. */
        EACH,
        OTHER
    }

    public static final String PLAYER = "player";
    /** Among the nouns of what could be a permanent of any type. */
    public static final String ANY_TYPE = "any type";

    /** Among the nouns of new tokens whose types are all among those nouns. */
    public static final String DESCRIBED = "described token";

    /** Among the nouns of what was chosen for each of several players or objects. */
    public static final String ONE_FOR_EACH = "one for each";

    public static Mention of(Selector selector, Role role, boolean plural, Set<String> nouns) {
        return new Mention(selector, selector, role, plural, nouns);
    }

    public static Mention player(Selector selector, Role role, boolean plural) {
        return of(selector, role, plural, Set.of(PLAYER));
    }

    public boolean mayBePlayer() {
        return nouns.contains(PLAYER);
    }

    public boolean mayBeObject() {
        return !mayBePlayer() || nouns.size() > 1;
    }

    public boolean is(String noun) {
        return nouns.contains(noun);
    }

    /** Whether it has moved since it was named. */
    public boolean moved() {
        return !acted.equals(known);
    }

    public Mention actingOn(Selector selector) {
        return new Mention(selector, known, role, plural, nouns);
    }

    public Mention as(Selector selector) {
        return of(selector, role, plural, nouns);
    }

    /** The same, to which these words may refer as well. */
    public Mention called(String... more) {
        return new Mention(
                acted,
                known,
                role,
                plural,
                Stream.concat(nouns.stream(), Stream.of(more)).collect(Collectors.toSet()));
    }
}
