package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.event.Blocks;
import java.util.Collections;

/**
 * A creature would block an attacking creature (509.1). The status is the blocker's.
 *
 * @param creature the creature that would block
 * @param attacker the creature that it would block
 * @param status the status of the creature that would block
 */
public record BlockAttempt(GameObject creature, GameObject attacker, Status status) implements CombatAttempt {
    @Override
    public Entity at() {
        return attacker;
    }

    @Override
    public Event event() {
        return new Blocks(creature, attacker);
    }

    /** Whether the two creatures share a color, as intimidate asks (702.13b). */
    public boolean sharedColor() {
        return !Collections.disjoint(
                creature.characteristics().colors(), attacker.characteristics().colors());
    }
}
