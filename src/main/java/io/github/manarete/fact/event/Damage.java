package io.github.manarete.fact.event;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;

/** A source deals damage to a permanent or player (120). The source is as it is now or was last known. */
public record Damage(GameObject source, Entity recipient, int amount, boolean combat) implements Event {
    /** The permanent that is dealt damage, or {@link GameObject#NONE} if a player is. */
    @Override
    public GameObject object() {
        return recipient instanceof GameObject permanent ? permanent : GameObject.NONE;
    }

    @Override
    public int player() {
        return recipient.controller();
    }

    public boolean toPlayer() {
        return recipient instanceof Player;
    }

    public Damage withAmount(int value) {
        return new Damage(source, recipient, value, combat);
    }

    public Damage withRecipient(Entity value) {
        return new Damage(source, value, amount, combat);
    }
}
