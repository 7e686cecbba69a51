package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A player looks at a card (701.20e).
 *
 * @param player the id of the player who looks
 * @param object the card
 */
public record Look(int player, GameObject object) implements Event {}
