package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.engine.StartingLifeTotal;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.VariableName;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.Collections;
import java.util.List;

/** Numbers that are read from the game. */
public final class AmountNodes {
    @SavedAs("effect.Amounts.Known")
    public enum Known implements AmountNode, Checked {
        X,
        THAT_MUCH;

        @Override
        public int value(Scope scope) {
            return this == X
                    ? scope.context().xValue()
                    : Saturating.sum(scope.context().causes().stream().mapToInt(Event::amount));
        }

        @Override
        public void check(Checker checker) {
            if (this == THAT_MUCH) {
                checker.thatMuch();
            }
        }

        @Override
        public String describe(Printer printer) {
            return this == X ? "X" : printer.referents().cause().amount();
        }
    }

    @SavedAs("effect.Amounts.Count")
    public record Count(Selector of) implements AmountNode, EarlyLayers {
        @Override
        public int value(Scope scope) {
            return of.select(scope).size() + LastHoldings.count(of, scope) + Departed.count(of, scope);
        }

        @Override
        public String describe(Printer printer) {
            return "the number of " + printer.all(of);
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(of);
        }
    }

    @SavedAs("effect.Amounts.Measure")
    public enum Measure {
        POWER,
        TOUGHNESS,
        MANA_VALUE,
        LIFE
    }

    @SavedAs("effect.Amounts.Measured")
    public record Measured(Measure measure, Selector of) implements AmountNode, Checked, EarlyLayers {
        @Override
        public int value(Scope scope) {
            return Saturating.sum(of.select(scope).stream().mapToInt(entity -> {
                GameObject object = entity instanceof GameObject it ? it : GameObject.NONE;
                return switch (measure) {
                    case POWER -> object.power();
                    case TOUGHNESS -> object.toughness();
                    case MANA_VALUE -> object.manaValue();
                    case LIFE -> entity instanceof Player player ? player.life() : 0;
                };
            }));
        }

        @Override
        public void check(Checker checker) {
            checker.select(of, measure == Measure.LIFE ? Expects.Sort.PLAYERS : Expects.Sort.OBJECTS);
        }

        @Override
        public String describe(Printer printer) {
            NounPhrase things = printer.noun(of);
            String what = measure == Measure.LIFE ? "life total" : English.word(measure);
            return things.many() ? "the sum of the " + what + " of " + things.each() : things.possessive(what);
        }

        @Override
        public boolean onlyEarlyLayers() {
            return measure != Measure.POWER && measure != Measure.TOUGHNESS && EarlyLayers.suffice(of);
        }
    }

    @SavedAs("effect.Amounts.CountersOn")
    public record CountersOn(Selector holders, String kind) implements AmountNode, EarlyLayers {
        @Override
        public int value(Scope scope) {
            return Saturating.sum(holders.select(scope).stream()
                    .flatMap(holder -> scope.board().counters(holder.id()).piles().stream())
                    .filter(pile -> kind.isEmpty() || pile.kind().equals(kind))
                    .mapToInt(Counters.Pile::count));
        }

        @Override
        public String describe(Printer printer) {
            return "the number of " + English.when(!kind.isEmpty(), kind + " ") + "counters on "
                    + printer.every(holders);
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(holders);
        }
    }

    @SavedAs("effect.Amounts.NotedNumber")
    public record NotedNumber(@VariableName String name) implements AmountNode, Checked.NumberVariable {
        @Override
        public int value(Scope scope) {
            return NoteNodes.holding(name, scope).number(name);
        }

        @Override
        public String describe(Printer printer) {
            return printer.referents().number(name);
        }
    }

    @SavedAs("effect.Amounts.TimesPaid")
    public record TimesPaid(String keyword) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Collections.frequency(
                    scope.board()
                            .memory(scope.context().source().id())
                            .casting()
                            .paid(),
                    keyword);
        }

        @Override
        public String describe(Printer printer) {
            return "the number of times the " + keyword + " cost was paid";
        }
    }

    @SavedAs("effect.Amounts.ManaSpent")
    public record ManaSpent(@Expects(Expects.Sort.OBJECTS) Selector on, List<ManaType> types, boolean onceEach)
            implements AmountNode {
        @Override
        public int value(Scope scope) {
            return on.select(scope).stream()
                    .map(spell -> scope.board().memory(spell.id()).casting().spent())
                    .flatMapToInt(spent -> types.stream().mapToInt(spent::count))
                    .map(count -> onceEach ? Math.min(1, count) : count)
                    .sum();
        }

        @Override
        public String describe(Printer printer) {
            String which = types.equals(ManaType.ALL)
                    ? ""
                    : types.equals(ManaType.COLORED) ? "colored " : English.manaTypes(types) + " ";
            return (onceEach ? "the number of types of " : "the amount of ") + which + "mana spent to cast "
                    + printer.every(on);
        }
    }

    @SavedAs("effect.Amounts.CastWithX")
    public record CastWithX() implements AmountNode {
        @Override
        public int value(Scope scope) {
            return scope.board().memory(scope.context().source().id()).casting().xValue();
        }

        @Override
        public String describe(Printer printer) {
            return "the X that " + printer.referents().self().a() + " was cast with";
        }
    }

    @SavedAs("effect.Amounts.StartingLife")
    public record StartingLife() implements AmountNode {
        @Override
        public int value(Scope scope) {
            return StartingLifeTotal.of(scope.board());
        }

        @Override
        public String describe(Printer printer) {
            return "the starting life total";
        }
    }

    @SavedAs("effect.Amounts.KindsOfCounter")
    public record KindsOfCounter(Selector holders) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return (int) holders.select(scope).stream()
                    .flatMap(holder -> scope.board().counters(holder.id()).piles().stream())
                    .map(Counters.Pile::kind)
                    .distinct()
                    .count();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of kinds of counter on " + printer.every(holders);
        }
    }

    private AmountNodes() {}
}
