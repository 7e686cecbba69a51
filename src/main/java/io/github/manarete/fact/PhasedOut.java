package io.github.manarete.fact;

import java.util.List;

/**
 * A permanent that has phased out, and so is treated as though it does not exist (702.26b).
 *
 * @param id the id of the permanent, which it keeps (702.26d)
 * @param object the permanent as it was when it phased out
 * @param facts its status, counters and whatever else comes back with it
 * @param along the id of the permanent that it phased out indirectly with (702.26g), or 0
 */
public record PhasedOut(int id, GameObject object, List<ObjectFact> facts, int along) implements Fact {
    public PhasedOut {
        facts = List.copyOf(facts);
    }
}
