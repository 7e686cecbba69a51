package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A player has cycled a card (702.29c).
 *
 * @param player the id of the player who cycled it
 * @param object the card in the zone that it went to
 * @param amount the X of the cycling cost
 */
public record Cycled(int player, GameObject object, int amount) implements Event {}
