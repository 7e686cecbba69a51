package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CommanderRecord;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.names.SavedAs;
import java.util.Collections;
import java.util.List;

/** Numbers that are worked out when they are needed. One that is about several objects is their sum. */
public final class Amounts {
    @SavedAs("effect.Amounts.Known")
    private enum Known implements Amount {
        X,
        THAT_MUCH;

        @Override
        public int value(Scope scope) {
            return this == X
                    ? scope.context().xValue()
                    : scope.context().causes().stream().mapToInt(Event::amount).sum();
        }
    }

    @SavedAs("effect.Amounts.Count")
    private record Count(Selector of) implements Amount {
        @Override
        public int value(Scope scope) {
            return of.select(scope).size();
        }
    }

    @SavedAs("effect.Amounts.Measure")
    private enum Measure {
        POWER,
        TOUGHNESS,
        MANA_VALUE,
        LIFE
    }

    @SavedAs("effect.Amounts.Measured")
    private record Measured(Measure measure, Selector of) implements Amount {
        @Override
        public int value(Scope scope) {
            return of.select(scope).stream()
                    .mapToInt(entity -> {
                        GameObject object = entity instanceof GameObject it ? it : GameObject.NONE;
                        return switch (measure) {
                            case POWER -> object.power();
                            case TOUGHNESS -> object.toughness();
                            case MANA_VALUE -> object.manaValue();
                            case LIFE -> entity instanceof Player player ? player.life() : 0;
                        };
                    })
                    .sum();
        }
    }

    @SavedAs("effect.Amounts.CountersOn")
    private record CountersOn(Selector holders, String kind) implements Amount {
        @Override
        public int value(Scope scope) {
            return holders.select(scope).stream()
                    .flatMap(holder -> scope.board().counters(holder.id()).piles().stream())
                    .filter(pile -> kind.isEmpty() || pile.kind().equals(kind))
                    .mapToInt(Counters.Pile::count)
                    .sum();
        }
    }

    @SavedAs("effect.Amounts.NotedNumber")
    private record NotedNumber(String name) implements Amount {
        @Override
        public int value(Scope scope) {
            return scope.notes(name).number(name);
        }
    }

    @SavedAs("effect.Amounts.TimesPaid")
    private record TimesPaid(String keyword) implements Amount {
        @Override
        public int value(Scope scope) {
            return Collections.frequency(
                    scope.board()
                            .memory(scope.context().source().id())
                            .casting()
                            .paid(),
                    keyword);
        }
    }

    @SavedAs("effect.Amounts.ManaSpent")
    private record ManaSpent(Selector on, List<ManaType> types, boolean onceEach) implements Amount {
        @Override
        public int value(Scope scope) {
            return on.select(scope).stream()
                    .map(spell -> scope.board().memory(spell.id()).casting().spent())
                    .flatMapToInt(spent -> types.stream().mapToInt(spent::count))
                    .map(count -> onceEach ? Math.min(1, count) : count)
                    .sum();
        }
    }

    @SavedAs("effect.Amounts.CastWithX")
    record CastWithX() implements Amount {
        @Override
        public int value(Scope scope) {
            return scope.board().memory(scope.context().source().id()).casting().xValue();
        }
    }

    @SavedAs("effect.Amounts.StartingLife")
    record StartingLife() implements Amount {
        @Override
        public int value(Scope scope) {
            return scope.board().all(CommanderRecord.class).isEmpty() ? 20 : 40;
        }
    }

    @SavedAs("effect.Amounts.KindsOfCounter")
    record KindsOfCounter(Selector holders) implements Amount {
        @Override
        public int value(Scope scope) {
            return (int) holders.select(scope).stream()
                    .flatMap(holder -> scope.board().counters(holder.id()).piles().stream())
                    .map(Counters.Pile::kind)
                    .distinct()
                    .count();
        }
    }

    private Amounts() {}

    /** Rules 103.4 and 103.4c. */
    public static Amount startingLife() {
        return new StartingLife();
    }

    public static Amount kindsOfCounter(Selector holders) {
        return new KindsOfCounter(holders);
    }

    /** The X that the source was cast with, for an ability that triggers on its casting. */
    public static Amount castWithX() {
        return new CastWithX();
    }

    public static Amount number(int value) {
        return new Amount.Fixed(value);
    }

    /** The X of the spell or ability; for an enters ability, that of the spell that became the permanent (107.3m). */
    public static Amount valueOfX() {
        return Known.X;
    }

    /** The amount of the event that triggered the ability, or that it replaces. */
    public static Amount thatMuch() {
        return Known.THAT_MUCH;
    }

    public static Amount numberOf(Selector selector) {
        return new Count(selector);
    }

    public static Amount powerOf(Selector objects) {
        return new Measured(Measure.POWER, objects);
    }

    public static Amount toughnessOf(Selector objects) {
        return new Measured(Measure.TOUGHNESS, objects);
    }

    public static Amount manaValueOf(Selector objects) {
        return new Measured(Measure.MANA_VALUE, objects);
    }

    public static Amount lifeOf(Selector players) {
        return new Measured(Measure.LIFE, players);
    }

    /** Counters of one kind; with the empty kind, of every kind. */
    public static Amount countersOn(Selector holders, String kind) {
        return new CountersOn(holders, kind);
    }

    public static Amount notedNumber(String name) {
        return new NotedNumber(name);
    }

    /** How often the source was cast with this optional cost, such as {@code kicker}. */
    public static Amount timesPaid(String keyword) {
        return new TimesPaid(keyword);
    }

    /** How much mana of these types was spent to cast these objects. */
    public static Amount manaSpentOn(Selector spells, List<ManaType> types) {
        return new ManaSpent(spells, List.copyOf(types), false);
    }

    public static Amount colorsSpentOn(Selector spells) {
        return new ManaSpent(spells, ManaType.COLORED, true);
    }
}
