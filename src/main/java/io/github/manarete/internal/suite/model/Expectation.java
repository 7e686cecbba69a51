package io.github.manarete.internal.suite.model;

import io.github.manarete.fact.Mana;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that must be true of the game. */
public sealed interface Expectation {
    int line();

    /** A player's life total. */
    record Life(int line, String player, int life) implements Expectation {}

    /** Exactly the mana in a player's pool. */
    record Pool(int line, String player, Mana mana) implements Expectation {}

    /** How many counters of one kind a player has. */
    record PlayerCounters(int line, String player, Tally counters) implements Expectation {}

    /** How much combat damage one commander has dealt to a player. */
    record CommanderDamage(int line, String player, Tally damage) implements Expectation {}

    /** Whether a player has lost. */
    record Lost(int line, String player, boolean lost) implements Expectation {}

    /** Whether a player has won. */
    record Won(int line, String player, boolean won) implements Expectation {}

    /** Whether the game has ended in a draw. */
    record Drawn(int line, boolean drawn) implements Expectation {}

    /** How often a player has shuffled their library so far. */
    record Shuffled(int line, String player, int times) implements Expectation {}

    /** The damage that has been dealt so far and agrees with each part that is stated: its total, and how often. */
    record DamageDealt(
            int line,
            @Nullable Reference from,
            @Nullable Reference to,
            @Nullable Boolean combat,
            @Nullable Integer amount,
            @Nullable Integer times)
            implements Expectation {}

    /** Some objects to count or to list. */
    sealed interface Area {}

    /** A zone of one player, or with no player that zone over all of them. */
    record InZone(Zone zone, @Nullable String player) implements Area {
        @Override
        public String toString() {
            return (player == null ? "the " : player + "'s ") + zone.word();
        }
    }

    /** The cards that a player has revealed so far, once for each time. */
    record RevealedBy(String player) implements Area {
        @Override
        public String toString() {
            return "what " + player + " has revealed";
        }
    }

    /** The hidden cards outside a player's own hand of which that player knows which they are. */
    record KnownTo(String player) implements Area {
        @Override
        public String toString() {
            return "the hidden cards that " + player + " knows";
        }
    }

    /** How many objects are in a zone. */
    record ZoneSize(int line, Area area, int size) implements Expectation {}

    /** How many objects of one name are in a zone. */
    record ZoneCount(int line, Area area, Tally objects) implements Expectation {}

    /** Exactly these are in a zone, in any order. */
    record ZoneContents(int line, Area area, List<Reference> objects) implements Expectation {}

    /** These lie on top of a library or the stack, topmost first. */
    record ZoneTop(int line, Area area, List<Reference> objects) implements Expectation {}

    /** How often abilities of objects with a name have triggered so far. */
    record Triggered(int line, Tally times) implements Expectation {}

    /** The turn's number. */
    record InTurn(int line, int turn) implements Expectation {}

    /** The current step. */
    record InStep(int line, Step step) implements Expectation {}

    /** The active player. */
    record ActivePlayer(int line, String player) implements Expectation {}

    /** Exactly {@code count} of these objects have all the traits, or with no count at least one does. */
    record Description(
            int line,
            Reference.Described objects,
            List<Trait> traits,
            @Nullable Integer count) implements Expectation {}
}
