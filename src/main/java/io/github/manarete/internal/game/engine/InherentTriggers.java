package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Zone;

/** Triggered abilities that the rules of the game give a player, and that have no source (113.8). */
public final class InherentTriggers {
    private InherentTriggers() {}

    /** The ability as rules match it; its text tells it from the player's other such abilities. */
    public static Ability of(int player, AbilityDefinition ability) {
        return new Ability(new AbilityId(0, ability.text(), player), player, Zone.NOWHERE, ability, 0);
    }
}
