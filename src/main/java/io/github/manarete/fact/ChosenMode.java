package io.github.manarete.fact;

/** A mode was chosen, in this turn, for an ability that remembers its modes. */
public record ChosenMode(int id, AbilityId ability, int mode, int turn) implements Fact {}
