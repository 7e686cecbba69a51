package io.github.manarete.fact;

/** The creature with this id is attacking or blocking. */
public sealed interface Combatant extends ObjectFact permits Attacker, Blocker {}
