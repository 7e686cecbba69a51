package io.github.manarete.fact.event;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;

/**
 * A source deals damage to a permanent or player (120). The source is as it is now or was last known.
 *
 * @param source the object that deals it (120.7)
 * @param recipient the permanent or player that is dealt it
 * @param amount how much damage
 * @param combat whether it is combat damage (120.2a)
 */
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

    /** Whether it is dealt to a player. */
    public boolean toPlayer() {
        return recipient instanceof Player;
    }

    /** The same event with another amount: "it deals double that damage instead". */
    public Damage withAmount(int value) {
        return new Damage(source, recipient, value, combat);
    }

    /** The same damage, dealt to another permanent or player instead (614.9). */
    public Damage withRecipient(Entity value) {
        return new Damage(source, value, amount, combat);
    }
}
