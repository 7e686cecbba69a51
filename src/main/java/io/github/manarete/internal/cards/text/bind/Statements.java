package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Modifications;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Zone;
import java.util.List;
import java.util.function.Function;

/** Static abilities that may be given an "as long as". */
public final class Statements {
    private Statements() {}

    /** Abilities that have no condition of their own: their object has them while the condition holds. */
    public static Function<Condition, List<AbilityDefinition>> of(List<AbilityDefinition> abilities) {
        return condition -> condition.equals(Condition.ALWAYS)
                ? abilities
                : List.of(AbilityDefinition.of(
                        "",
                        new Behavior.Continuous(
                                Selectors.self(),
                                List.of(Modifications.grant(abilities.stream()
                                        .map(ability -> ability.in(Zone.values()))
                                        .toArray(AbilityDefinition[]::new))),
                                condition,
                                false)));
    }
}
