package io.github.manarete.fact;

/**
 * "Spend this mana only to ..." (106.6).
 *
 * @param spells the spells that it may pay for
 * @param abilities the objects whose activated abilities it may pay for
 * @param source the object that made the mana, from whose point of view the filters are read
 */
public record SpendingRestriction(Filter spells, Filter abilities, GameObject source) {}
