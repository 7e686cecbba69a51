package io.github.manarete.fact;

import io.github.manarete.internal.model.numbers.Saturating;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the Commander rules remember about the card with this {@link Card#id()}.
 *
 * @param id the id of the commander's card, which is the same in every zone
 * @param timesCast how often it was cast from the command zone (903.8)
 * @param damage the combat damage that it has dealt to each player, by the player's id (903.10a)
 */
public record CommanderRecord(int id, int timesCast, Map<Integer, Integer> damage) implements Fact {
    public CommanderRecord {
        damage = Collections.unmodifiableSortedMap(new TreeMap<>(damage));
    }

    /** The combat damage that it has dealt to the player with this id in this game. */
    public int damageTo(int player) {
        return damage.getOrDefault(player, 0);
    }

    /** The same, cast from the command zone once more. */
    public CommanderRecord castAgain() {
        return new CommanderRecord(id, timesCast + 1, damage);
    }

    /** The same, with so much more combat damage dealt to this player. */
    public CommanderRecord plusDamage(int player, int amount) {
        Map<Integer, Integer> more = new TreeMap<>(damage);
        more.put(player, Saturating.plus(damageTo(player), amount));
        return new CommanderRecord(id, timesCast, more);
    }
}
