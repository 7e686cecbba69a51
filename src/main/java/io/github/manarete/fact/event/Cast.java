package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A player has cast a spell (601.2i).
 *
 * @param player the id of the player who cast it
 * @param object the spell on the stack
 */
public record Cast(int player, GameObject object) implements Event {}
