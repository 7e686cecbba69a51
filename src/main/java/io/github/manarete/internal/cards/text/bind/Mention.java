package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Selectors;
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
public record Mention(Selector acted, Selector known, Role role, boolean plural, Set<Noun> nouns) {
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

    public static Mention of(Selector selector, Role role, boolean plural, Set<Noun> nouns) {
        return new Mention(selector, selector, role, plural, nouns);
    }

    public static Mention player(Selector selector, Role role, boolean plural) {
        return of(selector, role, plural, Set.of(Sort.PLAYER));
    }

    public boolean mayBePlayer() {
        return nouns.contains(Sort.PLAYER);
    }

    public boolean mayBeObject() {
        return !mayBePlayer() || nouns.size() > 1;
    }

    public boolean is(Noun noun) {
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

    public Mention as(Selector actedOn, Selector knownAs) {
        return new Mention(actedOn, knownAs, role, plural, nouns);
    }

    /** These, or the others if there are none of these. */
    Mention orElse(Mention other) {
        return as(
                Selectors.orElse(acted, other.acted),
                known.equals(other.known) ? known : Selectors.orElse(known, other.known));
    }

    /** The same, to which these words may refer as well. */
    public Mention called(Noun... more) {
        return new Mention(
                acted,
                known,
                role,
                plural,
                Stream.concat(nouns.stream(), Stream.of(more)).collect(Collectors.toSet()));
    }
}
