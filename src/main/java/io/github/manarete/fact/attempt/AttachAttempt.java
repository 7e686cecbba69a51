package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;

/**
 * A permanent would become, or stay, attached to something. Rules in the {@code forbid} group may refuse it.
 *
 * @param attachment the Aura, Equipment or Fortification
 * @param host the object or player that it would be attached to
 * @param fitsEnchant whether the host fits all of its enchant abilities (702.5c)
 */
public record AttachAttempt(GameObject attachment, Entity host, boolean fitsEnchant) {
    /** The object that it would be attached to, or {@link GameObject#NONE} for a player. */
    public GameObject object() {
        return host instanceof GameObject object ? object : GameObject.NONE;
    }
}
