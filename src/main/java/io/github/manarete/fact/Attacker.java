package io.github.manarete.fact;

/**
 * The creature with this id is attacking (508.1k).
 *
 * @param id the id of the creature
 * @param at the player, planeswalker or battle that it attacks
 * @param defendingPlayer that player, or the one who controls or protects that permanent (508.5)
 * @param blocked whether it has become blocked, which it stays without blockers (509.1h)
 */
public record Attacker(int id, int at, int defendingPlayer, boolean blocked) implements Combatant {}
