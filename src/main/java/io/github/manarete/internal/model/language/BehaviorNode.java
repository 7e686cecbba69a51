package io.github.manarete.internal.model.language;

import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Zone;

/** A behavior of the card language. */
public interface BehaviorNode extends Behavior {
    /** Sentences, one to a line. */
    String describe(Printer printer);

    /** The zone that goes without saying for an ability of this kind. */
    default Zone usualZone() {
        return Zone.BATTLEFIELD;
    }
}
