package io.github.manarete.effect;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.RingBearer;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Designate;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.names.SavedAs;

/** Designations: markers on permanents and players that are neither counters nor abilities. */
public final class Designating {
    public static final String MONSTROUS = "monstrous";
    public static final String SUSPECTED = "suspected";
    public static final String RENOWNED = "renowned";
    public static final String SADDLED = "saddled";
    public static final String SOLVED = "solved";
    public static final String HARNESSED = "harnessed";
    public static final String CITYS_BLESSING = "city's blessing";
    public static final String SPEED = "speed";

    /** The level of a Class; a permanent without one is at level 1 (716.2d). */
    public static final String LEVEL = "level";

    /** The id of the creature that soulbond pairs it with. */
    public static final String PAIRED = "paired";

    /** 2 when a permanent with echo comes under a player's control, and 1 less in each of their upkeeps. */
    public static final String ECHO = "echo";

    @SavedAs("effect.Designating.Give")
    private record Give(Selector holders, String name, Amount value) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            int number = resolution.amount(value);
            resolution.happen(resolution.entities(holders).stream()
                    .filter(holder ->
                            Designations.of(resolution.driver(), holder.id()).value(name) != number)
                    .map(holder -> new Designate(holder, name, number))
                    .toList());
        }
    }

    @SavedAs("effect.Designating.ValueOf")
    private record ValueOf(Selector holders, String name) implements Amount {
        @Override
        public int value(Scope scope) {
            return holders.select(scope).stream()
                    .mapToInt(holder ->
                            Designations.of(scope.board(), holder.id()).value(name))
                    .sum();
        }
    }

    @SavedAs("effect.Designating.Has")
    private record Has(String name) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return Designations.of(scope.board(), entity.id()).value(name) > 0;
        }
    }

    @SavedAs("effect.Designating.Becoming")
    private record Becoming(Selector holders, String name) implements EventPattern {
        @Override
        public String kind() {
            return Designate.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Designate it
                    && it.amount() > 0
                    && it.name().equals(name)
                    && holders.includes(it.holder(), scope);
        }
    }

    /** As a part of a cost, it can be paid once for each ability of each object. */
    @SavedAs("effect.Designating.Once")
    private record Once() implements Instruction, Condition {
        private static String name(Context context) {
            return "activated " + context.ability().key() + " "
                    + context.ability().instance();
        }

        @Override
        public boolean holds(Scope scope) {
            return Designations.of(scope.board(), scope.context().source().id()).value(name(scope.context())) == 0;
        }

        @Override
        public int timesPossible(Scope scope) {
            return holds(scope) ? 1 : 0;
        }

        @Override
        public void perform(Resolution resolution) {
            if (resolution.driver().exists(resolution.source())) {
                resolution
                        .driver()
                        .put(Designations.of(
                                        resolution.driver(), resolution.source().id())
                                .with(name(resolution.context()), 1));
            }
        }
    }

    @SavedAs("effect.Designating.Bearer")
    private record Bearer() implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            RingBearer ring = scope.board().find(RingBearer.class, scope.you());
            return ring != null && ring.creature() == entity.id();
        }
    }

    private Designating() {}

    /** Your Ring-bearer (701.54b). */
    public static Filter ringBearer() {
        return new Bearer();
    }

    public static Effect designate(Selector holders, String name) {
        return designate(holders, name, Amounts.number(1));
    }

    /** Gives a designation that has a number; 0 takes it away. */
    public static Effect designate(Selector holders, String name, Amount value) {
        return new Give(holders, name, value);
    }

    public static Filter designated(String name) {
        return new Has(name);
    }

    /** The number of a designation, or 0 for those that lack it. */
    public static Amount designation(Selector holders, String name) {
        return new ValueOf(holders, name);
    }

    /** One of these gets the designation, or a new number for it. */
    public static EventPattern becoming(Selector holders, String name) {
        return new Becoming(holders, name);
    }

    /** An activated ability with "activate only once" (602.5b). */
    public static AbilityDefinition onlyOnce(AbilityDefinition ability) {
        return Keywords.restricted(new Once(), Keywords.costing(Costs.cost(new Once()), ability));
    }
}
