package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;

/** Numbers that are worked out when they are needed. One that is about several objects is their sum. */
public final class Amounts {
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

    private record Count(Selector of) implements Amount {
        @Override
        public int value(Scope scope) {
            return of.select(scope).size();
        }
    }

    private enum Measure {
        POWER,
        TOUGHNESS,
        MANA_VALUE,
        LIFE
    }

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

    private record CountersOn(Selector holders, String kind) implements Amount {
        @Override
        public int value(Scope scope) {
            return holders.select(scope).stream()
                    .mapToInt(holder -> scope.board().counters(holder.id()).count(kind))
                    .sum();
        }
    }

    private record ThisTurn(EventPattern events) implements Amount {
        @Override
        public int value(Scope scope) {
            int count = 0;
            for (Event event : scope.board().thisTurn()) {
                count += event.kind().equals(events.kind()) && events.matches(event, scope) ? 1 : 0;
            }
            return count;
        }
    }

    private record NotedNumber(String name) implements Amount {
        @Override
        public int value(Scope scope) {
            return scope.notes(name).number(name);
        }
    }

    private record Sum(Amount first, Amount second) implements Amount {
        @Override
        public int value(Scope scope) {
            return Math.addExact(first.value(scope), second.value(scope));
        }
    }

    private record Product(Amount first, Amount second) implements Amount {
        @Override
        public int value(Scope scope) {
            return Math.multiplyExact(first.value(scope), second.value(scope));
        }
    }

    private Amounts() {}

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

    public static Amount countersOn(Selector holders, String kind) {
        return new CountersOn(holders, kind);
    }

    /** How often such an event has happened this turn. */
    public static Amount timesThisTurn(EventPattern events) {
        return new ThisTurn(events);
    }

    public static Amount notedNumber(String name) {
        return new NotedNumber(name);
    }

    public static Amount sum(Amount first, Amount second) {
        return new Sum(first, second);
    }

    public static Amount product(Amount first, Amount second) {
        return new Product(first, second);
    }
}
