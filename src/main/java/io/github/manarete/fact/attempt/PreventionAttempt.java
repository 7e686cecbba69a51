package io.github.manarete.fact.attempt;

import io.github.manarete.fact.event.Damage;

/**
 * A prevention effect is applied to damage. Rules in the {@code forbid} group may have it prevent none (615.12).
 *
 * @param damage the damage that would be prevented
 */
public record PreventionAttempt(Damage damage) {}
