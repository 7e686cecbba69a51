package io.github.manarete.fact;

/**
 * The battle with this id is protected by this player (310.8).
 *
 * @param id the id of the battle
 * @param player the id of its protector
 */
public record Protector(int id, int player) implements ObjectFact {}
