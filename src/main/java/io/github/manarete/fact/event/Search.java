package io.github.manarete.fact.event;

import io.github.manarete.fact.Event;

/**
 * A player searches the library of {@code owner} (701.23). If this event is refused, they find nothing there.
 *
 * @param player the id of the player who searches
 * @param owner the id of the player whose library it is
 */
public record Search(int player, int owner) implements Event {}
