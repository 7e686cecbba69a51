package io.github.manarete.fact.attempt;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;

/**
 * A player thinks of playing a card. Rules in the {@code permit} group say what allows it.
 *
 * @param card the card in its present zone, with the characteristics of the one face that would be played
 * @param land whether it would be played as a land; otherwise it would be cast
 */
public record Play(int player, GameObject card, boolean land) {
    public Zone from() {
        return card.zone();
    }

    public boolean ownCard() {
        return card.owner() == player;
    }
}
