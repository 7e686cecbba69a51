package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/** One creature would be declared as an attacker or blocker. Rules in the {@code forbid} group may refuse it. */
public sealed interface CombatAttempt permits AttackAttempt, BlockAttempt {
    /** The creature that would attack or block. */
    GameObject creature();

    /** What it would attack or block. */
    Entity at();

    /** What would happen if it were declared. */
    Event event();
}
