package io.github.manarete.fact.event;

import io.github.manarete.fact.Basis;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Notes;

/**
 * How an object arrives in its new zone.
 *
 * @param basis its controller, face and so on; the timestamp is given on arrival
 * @param tapped whether it enters tapped
 * @param counters the counters that it enters with (122.6)
 * @param attachedTo the id of what it enters attached to, or 0
 * @param attacking the id of what it enters attacking (508.4), or 0
 * @param notes what was chosen as it entered
 * @param position for a library, how many cards lie above it, or {@link #BOTTOM}
 */
public record Entry(
        Basis basis, boolean tapped, Counters counters, int attachedTo, int attacking, Notes notes, int position) {
    /** The position under all other cards of a library. */
    public static final int BOTTOM = Integer.MAX_VALUE;

    /** Untapped, front face up and, in a library, on top. */
    public static Entry under(int controller) {
        return new Entry(Basis.of(controller, 0), false, Counters.none(0), 0, 0, Notes.NONE, 0);
    }

    /** The same, with another controller, face or copy. */
    public Entry with(Basis value) {
        return new Entry(value, tapped, counters, attachedTo, attacking, notes, position);
    }

    /** The same, entering tapped or untapped. */
    public Entry withTapped(boolean value) {
        return new Entry(basis, value, counters, attachedTo, attacking, notes, position);
    }

    /** The same, with so many more counters of this kind; unchanged for 0 or less. */
    public Entry plusCounters(String kind, int count) {
        return count <= 0
                ? this
                : new Entry(basis, tapped, counters.plus(kind, count, 0), attachedTo, attacking, notes, position);
    }

    /** The same, entering attached to the object or player with this id. */
    public Entry withAttachedTo(int value) {
        return new Entry(basis, tapped, counters, value, attacking, notes, position);
    }

    /** The same, entering attacking the player or permanent with this id (508.4). */
    public Entry withAttacking(int value) {
        return new Entry(basis, tapped, counters, attachedTo, value, notes, position);
    }

    /** The same, with a choice that the permanent is to keep (607.2d). */
    public Entry with(Note note) {
        return new Entry(basis, tapped, counters, attachedTo, attacking, notes.with(note), position);
    }

    /** The same, under so many cards of a library. */
    public Entry withPosition(int value) {
        return new Entry(basis, tapped, counters, attachedTo, attacking, notes, value);
    }
}
