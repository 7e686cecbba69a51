package io.github.manarete.fact.event;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import java.util.List;

/**
 * An object would move to another zone. Replacement effects match this. Triggered abilities match {@link Enters},
 * {@link Leaves}, {@link LeavesZone} and {@link PutInto} instead.
 *
 * @param object the object as it is before it moves
 * @param becoming for one that enters the battlefield, the permanent as it would exist there (614.12)
 */
public record ZoneChange(GameObject object, Zone to, Reason reason, Entry entry, GameObject becoming) implements Event {
    /** Why an object moves. */
    public enum Reason {
        EFFECT,
        CAST,
        PLAYED,
        RESOLVED,
        COUNTERED,
        CREATED,
        DESTROYED,
        SACRIFICED,
        DISCARDED,
        DRAWN,
        MILLED,
        GAME_RULE
    }

    /** A move under the owner's control. */
    public static ZoneChange of(GameObject object, Zone to, Reason reason) {
        return new ZoneChange(object, to, reason, Entry.under(object.owner()), GameObject.NONE);
    }

    public Zone from() {
        return object.zone();
    }

    /** The same move to another zone. */
    public ZoneChange redirectedTo(Zone zone) {
        return of(object, zone, reason);
    }

    public ZoneChange with(Entry value) {
        return new ZoneChange(object, to, reason, value, becoming);
    }

    public ZoneChange withBecoming(GameObject value) {
        return new ZoneChange(object, to, reason, entry, value);
    }

    @Override
    public int player() {
        return enters() ? entry.basis().controller() : object.controller();
    }

    @Override
    public boolean enters() {
        return to == Zone.BATTLEFIELD;
    }

    @Override
    public boolean leaves() {
        return object.permanent();
    }

    @Override
    public boolean dies() {
        return leaves() && to == Zone.GRAVEYARD;
    }

    @Override
    public GameObject permanent() {
        return leaves() ? object : becoming;
    }

    @Override
    public List<Event> before(Board board) {
        return switch (from()) {
            case BATTLEFIELD -> List.of(new Leaves(object, to, reason));
            case GRAVEYARD, EXILE -> List.of(new LeavesZone(object, to, becoming));
            default -> List.of();
        };
    }

    @Override
    public List<Event> after(Board board) {
        GameObject arrived = board.successor(object.id());
        if (arrived == null) {
            return List.of();
        }
        return List.of(enters() ? new Enters(arrived, from()) : new PutInto(arrived, object, reason));
    }
}
