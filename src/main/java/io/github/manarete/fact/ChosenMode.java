package io.github.manarete.fact;

/**
 * A mode was chosen, in this turn, for an ability that remembers its modes.
 *
 * @param id the id of this fact
 * @param ability the ability that it was chosen for
 * @param mode the number of the mode, from 1
 * @param turn the number of the turn in which it was chosen
 */
public record ChosenMode(int id, AbilityId ability, int mode, int turn) implements Fact {}
