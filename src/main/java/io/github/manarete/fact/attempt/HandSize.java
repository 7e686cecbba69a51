package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Player;

/**
 * A player's maximum hand size is wanted. A rule in the {@code turn} group sets what it is before any effect (402.2).
 *
 * @param player whose it is
 */
public record HandSize(Player player) {}
