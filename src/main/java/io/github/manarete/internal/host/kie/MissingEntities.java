package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Activated;
import io.github.manarete.fact.event.AddMana;
import io.github.manarete.fact.event.Cycled;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.fact.event.Leaves;
import io.github.manarete.fact.event.LeavesZone;
import io.github.manarete.internal.model.records.RecordShape;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the players and objects that a host's event is about, and that its game does not have. */
final class MissingEntities {
    // Events give their parts the same names throughout.
    private static final Set<String> PLAYERS = Set.of("player", "defendingPlayer", "formerController", "owner");
    private static final Set<String> ENTITIES_OR_0 = Set.of("by", "host", "along", "attachedTo", "attacking");

    /** Snapshots of an object as it last was (608.2h) or would be (614.12). */
    private static final Set<String> SNAPSHOTS = Set.of("source", "was", "sacrificed", "permanent", "becoming");

    /** The events whose own object is such a snapshot. */
    private static final Set<Class<?>> LOOKING_BACK =
            Set.of(Leaves.class, LeavesZone.class, Activated.class, AddMana.class, Cycled.class, KeywordAction.class);

    private final Board board;
    private final Set<String> missing = new LinkedHashSet<>();

    private MissingEntities(Board board) {
        this.board = board;
    }

    static List<Refusal> in(Event event, Board board) {
        MissingEntities absences = new MissingEntities(board);
        if (event instanceof Record) {
            absences.parts(event);
        }
        return absences.missing.stream()
                .map(what ->
                        new Refusal(List.of(), event.kind() + " is about " + what + ", which the game does not have"))
                .toList();
    }

    private void parts(Object record) {
        RecordShape shape = RecordShape.of(record.getClass());
        @Nullable Object[] values = shape.values(record);
        for (int place = 0; place < values.length; place++) {
            RecordShape.Component part = shape.components().get(place);
            Object value = values[place];
            if (value == null && !part.nullable()) {
                missing.add("a null " + part.name());
            } else if (value instanceof GameObject object) {
                object(object, SNAPSHOTS.contains(part.name()) || LOOKING_BACK.contains(record.getClass()));
            } else if (value instanceof Player player) {
                player(player.id());
            } else if (value instanceof Integer id) {
                id(part.name(), id);
            } else if (value instanceof Entry entry) {
                parts(entry);
                if (entry.basis().controller() != 0) {
                    player(entry.basis().controller());
                }
            }
        }
    }

    private void id(String name, int id) {
        if (PLAYERS.contains(name)) {
            player(id);
        } else if (ENTITIES_OR_0.contains(name) && id != 0 && board.entity(id) == null) {
            missing.add("the id " + id);
        }
    }

    private void player(int id) {
        if (board.find(Player.class, id) == null) {
            missing.add("the player with the id " + id);
        }
    }

    private void object(GameObject object, boolean snapshot) {
        if (object.equals(GameObject.NONE)) {
            return;
        }
        if (board.object(object.id()) != null) {
            return;
        }
        // A token is nowhere until it enters.
        if (snapshot || object.zone() == Zone.NOWHERE) {
            player(object.owner());
            player(object.controller());
        } else {
            missing.add(object.toString());
        }
    }
}
