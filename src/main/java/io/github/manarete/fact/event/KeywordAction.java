package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/** A player has completed a keyword action that has no event of its own, such as {@code scry}. */
public record KeywordAction(String action, int player, GameObject object, int amount) implements Event {}
