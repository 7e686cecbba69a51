package io.github.manarete.fact.attempt;

import io.github.manarete.fact.GameObject;

/** The legend rule would apply to this permanent (704.5j). Rules in the {@code forbid} group may exempt it. */
public record LegendRule(GameObject object) {}
