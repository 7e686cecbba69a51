package io.github.manarete.fact;

/**
 * The creature with this id is attacking (508.1k).
 *
 * @param at the player, planeswalker or battle that it attacks
 * @param defendingPlayer that player, or the one who controls or protects that permanent (508.5)
 */
public record Attacker(int id, int at, int defendingPlayer, boolean blocked) implements Combatant {}
