package io.github.manarete.fact.event;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;

/** A player has activated an ability of an object (602.2). */
public record Activated(int player, GameObject object, Ability ability) implements Event {
    @Override
    public boolean ofMana() {
        return ability.definition().manaAbility();
    }
}
