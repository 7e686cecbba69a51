package io.github.manarete.internal.cards.text.bind;

/** What some words mean, once it is known what was said before them. */
@FunctionalInterface
public interface Meaning<T> {
    /**
     * Works the meaning out, and adds whatever the words mention to the discourse.
     *
     * @throws Misreading if the words make no sense there
     */
    T in(Discourse discourse);
}
