package io.github.manarete.fact.event;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.SpendingRestriction;
import org.jspecify.annotations.Nullable;

/**
 * A player adds mana (106.4).
 *
 * @param player the id of the player whose pool gets it
 * @param mana what is added, with the replacement effects so far applied
 * @param object the source of the mana
 * @param ability the ability that produces it
 * @param tappedForMana whether that source is being tapped for mana (106.12)
 * @param chosen the mana as it was before any replacement effect
 * @param restriction what it may be spent on and what comes with it (106.6), or null
 */
public record AddMana(
        int player,
        Mana mana,
        GameObject object,
        AbilityId ability,
        boolean tappedForMana,
        Mana chosen,
        @Nullable SpendingRestriction restriction)
        implements Event {
    @Override
    public int amount() {
        return mana.total();
    }

    /** The same event with other mana, to which any restriction still applies (106.6a). */
    public AddMana producing(Mana value) {
        return new AddMana(player, value, object, ability, tappedForMana, chosen, restriction);
    }

    @Override
    public boolean ofMana() {
        return true;
    }
}
