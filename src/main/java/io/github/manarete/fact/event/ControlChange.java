package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/** A permanent or spell has come under another player's control. */
public record ControlChange(GameObject object, int formerController) implements Event {}
