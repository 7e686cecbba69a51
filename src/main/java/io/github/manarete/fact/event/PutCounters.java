package io.github.manarete.fact.event;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * Counters are put on an object or player, also on a permanent as it enters (122.6).
 *
 * @param recipient the object or player that gets them
 * @param counter their kind, such as {@code +1/+1}
 * @param amount how many are put
 * @param by the id of the player who puts them
 * @param byEffect false for a cost, a result of combat damage or a turn-based action (614.16)
 */
public record PutCounters(Entity recipient, String counter, int amount, int by, boolean byEffect) implements Event {
    @Override
    public GameObject object() {
        return recipient instanceof GameObject object ? object : GameObject.NONE;
    }

    @Override
    public int player() {
        return recipient.controller();
    }

    /** The same event with another number of counters: "that many plus one". */
    public PutCounters withAmount(int value) {
        return new PutCounters(recipient, counter, value, by, byEffect);
    }
}
