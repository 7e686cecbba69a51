package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Events;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.check.Dataflow;
import java.util.List;
import java.util.Map;

/**
 * What the subject of a trigger condition does or has done to it.
 *
 * @param subject finds the subject again in the events that triggered the ability
 * @param oneOrMore whether the words themselves make it trigger once for all that happens together
 * @param zones where the ability must function to see it (113.6k); none for the usual zone
 * @param known what selectors that serve several events come to in this one
 */
public record TriggerEvent(
        EventPattern events, Selector subject, boolean oneOrMore, List<Zone> zones, Map<Selector, Selector> known) {
    public TriggerEvent(EventPattern events, Selector subject) {
        this(events, subject, false, List.of(), Map.of());
    }

    /** The subject is the events' object. */
    public static TriggerEvent ofObject(EventPattern events) {
        return new TriggerEvent(events, Selectors.thatObject());
    }

    /** The subject is the events' player. */
    public static TriggerEvent ofPlayer(EventPattern events) {
        return new TriggerEvent(events, Selectors.thatPlayer());
    }

    public TriggerEvent together(boolean once) {
        return new TriggerEvent(events, subject, oneOrMore || once, zones, known);
    }

    public TriggerEvent provided(Condition condition) {
        return condition.equals(Condition.ALWAYS)
                ? this
                : new TriggerEvent(Events.provided(events, condition), subject, oneOrMore, zones, known);
    }

    public TriggerEvent in(Zone... where) {
        return new TriggerEvent(events, subject, oneOrMore, List.of(where), known);
    }

    public TriggerEvent where(Selector shared, Selector meant) {
        return new TriggerEvent(events, subject, oneOrMore, zones, Map.of(shared, meant));
    }

    /** Whether it is seen by looking back in time, so that its object has moved on (603.10a). */
    public boolean looksBack() {
        return List.of("Leaves", "LeavesZone", "Sacrifice", "Discard").contains(events.kind());
    }

    /** The triggered ability that it is the condition of. */
    public AbilityDefinition triggering(Condition intervening, Effect effect, Zone usual) {
        Behavior behavior = new Behavior.Triggered(events, intervening, effect, oneOrMore, false);
        for (Map.Entry<Selector, Selector> one : known.entrySet()) {
            behavior = Dataflow.replace(behavior, one.getKey(), one.getValue());
        }
        return AbilityDefinition.of("", behavior).in(zones.isEmpty() ? new Zone[] {usual} : zones.toArray(Zone[]::new));
    }
}
