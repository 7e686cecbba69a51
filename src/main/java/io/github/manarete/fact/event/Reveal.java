package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A player shows a card to all players (701.20a).
 *
 * @param player the id of the player who holds or controls the card
 * @param object the card
 */
public record Reveal(int player, GameObject object) implements Event {}
