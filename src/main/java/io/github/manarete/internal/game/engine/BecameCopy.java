package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;

/** In the turn's history: a copy effect has given a permanent new abilities, even if they read the same (707.2). */
@SavedAs("engine.BecameCopy")
public record BecameCopy(int id) implements Event {
    /** What has happened this turn while an ability's source has had that ability, latest first. */
    public static List<Event> since(Board board, Ability ability) {
        boolean copied = board.entity(ability.source()) instanceof GameObject source
                && source.copiable().abilities().stream()
                        .anyMatch(own -> own.key().equals(ability.id().key()));
        List<Event> events = new ArrayList<>();
        for (Event event : board.thisTurn()) {
            if (copied && event instanceof BecameCopy copy && copy.id == ability.source()) {
                break;
            }
            events.add(event);
        }
        return events;
    }
}
