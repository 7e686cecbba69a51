package io.github.manarete.fact.attempt;

import io.github.manarete.fact.GameObject;

/**
 * A player would play a land. Rules in the {@code forbid} group may refuse it.
 *
 * @param player the id of the player who would play it
 * @param card the card in its present zone
 * @param permitted whether some rule or effect lets them play it from where it is
 * @param played how many lands they have played this turn
 * @param allowed how many they may play this turn (305.2)
 * @param timing when the player tries it
 */
public record LandAttempt(int player, GameObject card, boolean permitted, int played, int allowed, Timing timing) {}
