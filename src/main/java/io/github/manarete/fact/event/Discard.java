package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A card's owner discards it (701.9). The object is the card as it was in the hand.
 *
 * @param object the card in the hand
 */
public record Discard(GameObject object) implements Event {}
