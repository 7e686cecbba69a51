package io.github.manarete.fact;

import java.util.List;

/**
 * An object that has left its zone this turn, or that a lasting effect speaks of, as it last was (608.2h).
 *
 * @param id the id that the object had
 * @param object the object just before it left
 * @param facts its status, counters and whatever else ended with it, and the attachments of other permanents to it
 * @param successor the id of the object that it became, or 0
 */
public record LastKnown(int id, GameObject object, List<ObjectFact> facts, int successor) implements Fact {
    public LastKnown {
        facts = List.copyOf(facts);
    }
}
