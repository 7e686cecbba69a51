package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/** A player has cast a spell (601.2i). */
public record Cast(int player, GameObject object) implements Event {}
