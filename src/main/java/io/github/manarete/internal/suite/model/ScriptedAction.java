package io.github.manarete.internal.suite.model;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something that a scenario has a player do. */
public sealed interface ScriptedAction {
    /** Who acts, if that is stated. */
    @Nullable
    String by();

    /** A spell or ability to begin, or a land to play, and the choices stated for it. */
    record Use(Verb verb, Reference object, @Nullable String by, StatedChoices choices) implements ScriptedAction {
        @Override
        public String toString() {
            return verb.name().toLowerCase(Locale.ROOT) + " " + object;
        }
    }

    /** The ways to use an object. */
    enum Verb {
        CAST,
        PLAY,
        ACTIVATE,
        TAP
    }

    /** A whole declaration of attackers. */
    record Attack(
            List<Pairing> attackers,
            @Nullable List<StatedManaSource> pay,
            @Nullable String by) implements ScriptedAction {
        @Override
        public String toString() {
            return "attack with " + attackers;
        }
    }

    /** A whole declaration of blockers. */
    record Block(
            List<Pairing> blockers,
            @Nullable List<StatedManaSource> pay,
            @Nullable String by) implements ScriptedAction {
        @Override
        public String toString() {
            return "block with " + blockers;
        }
    }

    /** A creature and what it attacks or blocks, which an attacker may leave out. */
    record Pairing(Reference with, @Nullable Reference at) {
        @Override
        public String toString() {
            return at == null ? with.toString() : with + " at " + at;
        }
    }
}
