package io.github.manarete.fact;

/** The card types of rule 205.2a that take part in an ordinary game. */
public enum CardType {
    KINDRED,
    ENCHANTMENT,
    ARTIFACT,
    LAND,
    CREATURE,
    PLANESWALKER,
    BATTLE,
    INSTANT,
    SORCERY
}
