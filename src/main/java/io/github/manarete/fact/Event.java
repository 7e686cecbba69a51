package io.github.manarete.fact;

import io.github.manarete.internal.model.records.StableNames;
import java.util.List;

/**
 * Something that is about to happen or has happened (700.1). An event is in the session only while one agenda group
 * looks at it. The kinds are in {@code fact.event}.
 */
public interface Event {
    /** The simple name of its class, such as {@code Damage}. */
    default String kind() {
        return StableNames.simple(getClass());
    }

    /** The object that it is about, or {@link GameObject#NONE}. */
    default GameObject object() {
        return GameObject.NONE;
    }

    /** The id of the player that it is about, who also orders its replacement effects (616.1). */
    default int player() {
        return object().controller();
    }

    /** How much or how many, where that has a meaning; otherwise 0. */
    default int amount() {
        return 0;
    }

    /** Whether a permanent enters the battlefield. */
    default boolean enters() {
        return false;
    }

    /** Whether a permanent leaves the battlefield. */
    default boolean leaves() {
        return false;
    }

    /** Whether a permanent, of any type, goes from the battlefield to a graveyard (700.4). */
    default boolean dies() {
        return false;
    }

    /** Whether mana is added, or a mana ability is activated (605.1b). */
    default boolean ofMana() {
        return false;
    }

    /** Whether a permanent enters or leaves the battlefield. */
    default boolean entersOrLeaves() {
        return enters() || leaves();
    }

    /** The permanent that enters or leaves, as it is on the battlefield; otherwise {@link GameObject#NONE}. */
    default GameObject permanent() {
        return entersOrLeaves() ? object() : GameObject.NONE;
    }

    /** What abilities that look back in time see of this event, in the game as it is just before (603.10). */
    default List<Event> before(Board board) {
        return List.of();
    }

    /** What other abilities see of this event, in the game as it is just after. */
    default List<Event> after(Board board) {
        return List.of(this);
    }
}
