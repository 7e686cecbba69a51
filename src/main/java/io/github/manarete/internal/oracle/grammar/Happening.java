package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.effect.Events;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;

/**
 * What the subject of a trigger condition does or has done to it.
 *
 * @param subject finds the subject again in the events that triggered the ability
 * @param oneOrMore whether the words themselves make it trigger once for all that happens together
 */
public record Happening(EventPattern events, Selector subject, boolean oneOrMore) {
    /** The subject is the events' object. */
    public static Happening ofObject(EventPattern events) {
        return new Happening(events, Selectors.thatObject(), false);
    }

    /** The subject is the events' player. */
    public static Happening ofPlayer(EventPattern events) {
        return new Happening(events, Selectors.thatPlayer(), false);
    }

    public Happening together(boolean once) {
        return new Happening(events, subject, oneOrMore || once);
    }

    public Happening provided(Condition condition) {
        return new Happening(Events.provided(events, condition), subject, oneOrMore);
    }
}
