package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A player has put a copy of a spell onto the stack (707.10). The object is the copy.
 *
 * @param player the id of the player who controls the copy
 * @param object the copy on the stack
 */
public record SpellCopied(int player, GameObject object) implements Event {}
