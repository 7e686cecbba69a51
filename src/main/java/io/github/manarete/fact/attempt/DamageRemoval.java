package io.github.manarete.fact.attempt;

import io.github.manarete.fact.GameObject;

/**
 * The damage marked on this permanent would be removed in the cleanup step (514.2). Rules in the {@code forbid} group
 * may keep it there.
 *
 * @param object the damaged permanent
 */
public record DamageRemoval(GameObject object) {}
