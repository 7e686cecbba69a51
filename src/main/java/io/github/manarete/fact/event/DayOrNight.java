package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * It becomes day or night (731.1).
 *
 * @param player the id of the player whose spell or ability brings it about
 * @param night whether it becomes night; otherwise it becomes day
 * @param fromTheOther whether day becomes night or night becomes day, since it was not neither (731.1a)
 */
public record DayOrNight(int player, boolean night, boolean fromTheOther) implements Event {}
