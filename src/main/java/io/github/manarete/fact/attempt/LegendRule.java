package io.github.manarete.fact.attempt;

import io.github.manarete.fact.GameObject;

/**
 * The legend rule would apply to this permanent (704.5j). Rules in the {@code forbid} group may exempt it.
 *
 * @param object the legendary permanent
 */
public record LegendRule(GameObject object) {}
