package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;

/** Keyword abilities that stand for an ability with a cost or a description (702). */
public final class Keywords {
    private Keywords() {}

    /** Rule 702.5. */
    public static AbilityDefinition enchant(Selector legal) {
        return AbilityDefinition.of("enchant", new Behavior.Enchant(legal)).withKeyword("enchant");
    }

    /** Rule 702.6a. Filters narrow what it may equip (702.6c). */
    public static AbilityDefinition equip(Cost cost, Filter... filters) {
        return Abilities.atSpeed(
                        Behavior.Speed.SORCERY,
                        Abilities.activated(
                                "Equip " + cost.mana(),
                                cost,
                                Flow.target(Filters.creature(), Filters.youControl(), Filters.allOf(filters)),
                                PermanentEffects.attach(Selectors.self(), Selectors.targeted())))
                .withKeyword("equip");
    }

    /** Rule 702.29a. */
    public static AbilityDefinition cycling(Cost cost) {
        return Abilities.activated(
                        "Cycling " + cost.mana(),
                        cost.plus(Costs.cost(ZoneEffects.discard(Selectors.self()))),
                        LibraryEffects.draw(1))
                .withKeyword("cycling")
                .in(Zone.HAND);
    }

    /** Rule 702.24a. */
    public static AbilityDefinition cumulativeUpkeep(Cost cost) {
        Selector self = Selectors.self();
        return Abilities.conditional(
                        Conditions.thereIs(self),
                        Abilities.triggered(
                                "Cumulative upkeep " + cost.mana(),
                                Events.beginningOf(Step.UPKEEP, Selectors.you()),
                                PermanentEffects.putCounters(self, "age", 1),
                                Flow.mayPayElse(
                                        Selectors.you(),
                                        cost,
                                        Amounts.countersOn(self, "age"),
                                        Effect.NOTHING,
                                        ZoneEffects.sacrifice(self))))
                .withKeyword("cumulative upkeep");
    }
}
