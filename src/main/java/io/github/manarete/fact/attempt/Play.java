package io.github.manarete.fact.attempt;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;

/**
 * A player thinks of playing a card. Rules in the {@code permit} group say what allows it.
 *
 * @param player the id of the player who would play it
 * @param card the card in its present zone, with the characteristics of the one face that would be played
 * @param land whether it would be played as a land; otherwise it would be cast
 */
public record Play(int player, GameObject card, boolean land) {
    /** The zone that it would be played from. */
    public Zone from() {
        return card.zone();
    }

    /** Whether the player owns the card. */
    public boolean ownCard() {
        return card.owner() == player;
    }
}
