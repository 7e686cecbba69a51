package io.github.manarete.internal.model.state;

import io.github.manarete.fact.AbilityDefinition;

/** The texts by which scenarios and explanations name abilities. */
public final class Labels {
    private Labels() {}

    /** An ability with its paragraph as its text, unless it is a keyword that has its own. */
    public static AbilityDefinition of(AbilityDefinition ability, String paragraph) {
        boolean own = !ability.text().isEmpty() && !ability.keyword().isEmpty() && !paragraph.contains(" — ");
        return own
                ? ability
                : new AbilityDefinition(
                        ability.key(), paragraph, ability.keyword(), ability.zones(), ability.behavior());
    }
}
