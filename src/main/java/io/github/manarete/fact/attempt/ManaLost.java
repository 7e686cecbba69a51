package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Mana;

/**
 * A player has lost unspent mana as a step or phase ended (106.4). Rules in the {@code turn} group say what follows.
 *
 * @param player the id of the player
 * @param mana what they lost, without any that an effect kept
 */
public record ManaLost(int player, Mana mana) {
    /** How much they lost. */
    public int amount() {
        return mana.total();
    }
}
