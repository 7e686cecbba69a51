package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A player has completed a keyword action that has no event of its own, such as {@code scry}.
 *
 * @param action its name, such as {@code explore} or {@code the Ring tempts you}
 * @param player the id of the player who performed it
 * @param object the permanent that it was performed by or on, or {@link GameObject#NONE}
 * @param amount its number, as in "scry 2", or what the factory of that action says; otherwise 0
 */
public record KeywordAction(String action, int player, GameObject object, int amount) implements Event {}
