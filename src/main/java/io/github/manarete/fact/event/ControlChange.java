package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/**
 * A permanent or spell has come under another player's control.
 *
 * @param object the permanent or spell, under its new controller
 * @param formerController the id of the player who controlled it before
 */
public record ControlChange(GameObject object, int formerController) implements Event {}
