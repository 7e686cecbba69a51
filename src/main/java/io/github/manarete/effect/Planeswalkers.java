package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;
import java.util.stream.IntStream;

/** Loyalty abilities (606) and emblems (114). */
public final class Planeswalkers {
    private static final String LOYALTY = "loyalty";

    @SavedAs("effect.Planeswalkers.GetEmblem")
    private record GetEmblem(Selector players, List<AbilityDefinition> abilities) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            // An emblem has no name (114.3), but scenarios and traces need something to call it.
            String name = resolution.source().name() + " Emblem";
            List<AbilityDefinition> keyed = IntStream.range(0, abilities.size())
                    .mapToObj(index -> abilities
                            .get(index)
                            .withKey(name + "/" + (index + 1))
                            .in(Zone.COMMAND))
                    .toList();
            CardDefinition emblem =
                    CardDefinition.of(Characteristics.NONE.withName(name).withAbilities(keyed));
            for (Player player : resolution.players(players)) {
                int id = resolution.driver().newId();
                resolution
                        .driver()
                        .put(GameObject.of(
                                id, new Card(id, emblem, player.id(), Card.Kind.EMBLEM, false), Zone.COMMAND));
            }
        }
    }

    private Planeswalkers() {}

    /** A loyalty ability that puts on so many loyalty counters or, for a negative number, removes them (606.4). */
    public static AbilityDefinition loyalty(String text, int change, Effect... effects) {
        Cost cost = change == 0
                ? Cost.FREE
                : Costs.cost(
                        change > 0
                                ? PermanentEffects.putCounters(Selectors.self(), LOYALTY, change)
                                : PermanentEffects.removeCounters(Selectors.self(), LOYALTY, -change));
        return Abilities.atSpeed(Behavior.Speed.LOYALTY, Abilities.activated(text, cost, effects));
    }

    /** A loyalty ability that costs −X. */
    public static AbilityDefinition loyaltyMinusX(String text, Effect... effects) {
        Cost cost = Costs.cost(
                Costs.announceX(), PermanentEffects.removeCounters(Selectors.self(), LOYALTY, Amounts.valueOfX()));
        return Abilities.atSpeed(Behavior.Speed.LOYALTY, Abilities.activated(text, cost, effects));
    }

    /** Rule 114.2. */
    public static Effect getEmblem(Selector players, AbilityDefinition... abilities) {
        return new GetEmblem(players, List.of(abilities));
    }
}
