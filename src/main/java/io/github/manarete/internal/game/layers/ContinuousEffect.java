package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A continuous effect that is in force.
 *
 * @param ability the static ability of the context's source that generates it, with which it ends; null for an effect
 *     of a resolved spell or ability, or of a rule
 */
public record ContinuousEffect(
        Behavior.Continuous behavior,
        Context context,
        int timestamp,
        @Nullable AbilityDefinition ability) {
    /** Characteristic-defining abilities first (613.3), and then by timestamp (613.7). */
    static final Comparator<ContinuousEffect> ORDER = Comparator.comparing(
                    (ContinuousEffect effect) -> !effect.behavior.characteristicDefining())
            .thenComparingInt(ContinuousEffect::timestamp);

    /** An effect that a rule of the game generates. */
    public static ContinuousEffect ofRule(int timestamp, Selector affected, Modification... modifications) {
        Behavior.Continuous behavior =
                new Behavior.Continuous(affected, List.of(modifications), Condition.ALWAYS, false);
        return new ContinuousEffect(behavior, Context.ofGame(0), timestamp, null);
    }

    /** Whether its objects and values were fixed as it began (611.2c). */
    boolean lockedIn() {
        return ability == null && behavior.affected() instanceof These;
    }

    /** False only if it cannot affect the object, whatever other effects make of that. */
    boolean mayReach(GameObject object) {
        Selector widest = Reach.widest(behavior.affected());
        if (widest instanceof These these) {
            return these.ids().contains(object.id());
        }
        return widest instanceof Reach.InOneZone one
                ? one.zone() == object.zone()
                : !(widest instanceof Reach.OfSource) || context.source().id() == object.id();
    }
}
