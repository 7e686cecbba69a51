package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Split;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Tags;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.Optional;
import java.util.stream.IntStream;

/** Amounts made from other amounts, and comparisons of them. */
public final class ArithmeticNodes {
    private static final Amount ONE = new Amount.Fixed(1);

    /** How one number stands to another. */
    @SavedAs("effect.Arithmetic.Comparison")
    public enum Ordering {
        LESS,
        AT_MOST,
        EQUAL,
        AT_LEAST,
        GREATER
    }

    @SavedAs("effect.Arithmetic.Operation")
    public enum Operation {
        PLUS,
        MINUS,
        TIMES,
        OVER_ROUNDED_DOWN,
        OVER_ROUNDED_UP
    }

    @SavedAs("effect.Arithmetic.Calculated")
    public record Calculated(Amount first, Operation operation, Amount second) implements AmountNode, EarlyLayers {
        @Override
        public int value(Scope scope) {
            int left = first.value(scope);
            int right = second.value(scope);
            long result =
                    switch (operation) {
                        case PLUS -> (long) left + right;
                        case MINUS -> (long) left - right;
                        case TIMES -> (long) left * right;
                        case OVER_ROUNDED_DOWN -> Math.floorDiv((long) left, right);
                        case OVER_ROUNDED_UP -> -Math.floorDiv(-(long) left, right);
                    };
            return Saturating.of(result);
        }

        @Override
        public String describe(Printer printer) {
            String left = operand(first, printer);
            String right = operand(second, printer);
            return switch (operation) {
                case PLUS -> left + " plus " + right;
                case MINUS -> left + " minus " + right;
                case TIMES -> left + " times " + right;
                case OVER_ROUNDED_DOWN -> left + " divided by " + right + ", rounded down";
                case OVER_ROUNDED_UP -> left + " divided by " + right + ", rounded up";
            };
        }

        private static String operand(Amount amount, Printer printer) {
            String words = printer.amount(amount);
            return words.matches(".* (plus|minus|times|divided|if|but) .*") ? English.grouped(words) : words;
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(first) && EarlyLayers.suffice(second);
        }
    }

    @SavedAs("effect.Arithmetic.Depending")
    public record Depending(Condition condition, Amount then, Amount otherwise) implements AmountNode, Checked {
        @Override
        public int value(Scope scope) {
            return (condition.holds(scope) ? then : otherwise).value(scope);
        }

        @Override
        public void check(Checker checker) {
            checker.branch(condition, then, otherwise);
        }

        @Override
        public String describe(Printer printer) {
            return printer.number(then) + " if " + printer.claim(condition).yes() + ", and otherwise "
                    + printer.number(otherwise);
        }
    }

    @SavedAs("effect.Arithmetic.NotBelowZero")
    public record NotBelowZero(Amount amount) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Math.max(0, amount.value(scope));
        }

        @Override
        public String describe(Printer printer) {
            return printer.amount(amount) + English.when(!(amount instanceof AmountNodes.Count), ", but at least 0");
        }
    }

    @SavedAs("effect.Arithmetic.Extreme")
    public record Extreme(boolean greatest, Amount ofEach, Selector among) implements AmountNode, Checked {
        @Override
        public int value(Scope scope) {
            IntStream values = among.select(scope).stream().mapToInt(member -> ofEach.value(Each.in(scope, member)));
            return (greatest ? values.max() : values.min()).orElse(0);
        }

        @Override
        public void check(Checker checker) {
            checker.with(Each.NAME, checker.select(among), ofEach);
        }

        @Override
        public String describe(Printer printer) {
            String things = printer.all(among);
            return printer.referents().trying(Each.NAME, one -> {
                String value = printer.amount(ofEach);
                String most = greatest ? "the greatest " : "the least ";
                return value.matches("its [a-z ]*")
                        ? most + value.substring("its ".length()) + " among " + things
                        : most + "value, for any one" + Tags.declaring(one) + " among " + things + ", of " + value;
            });
        }
    }

    @SavedAs("effect.Arithmetic.Compared")
    public record Compared(Amount first, Ordering is, Amount second)
            implements ConditionNode, Checked.Test, EarlyLayers {
        @Override
        public boolean holds(Scope scope) {
            return fits(Integer.compare(first.value(scope), second.value(scope)));
        }

        private boolean fits(int order) {
            return switch (is) {
                case LESS -> order < 0;
                case AT_MOST -> order <= 0;
                case EQUAL -> order == 0;
                case AT_LEAST -> order >= 0;
                case GREATER -> order > 0;
            };
        }

        @Override
        public Split split(Checker checker) {
            return checker.compare(first, second, this::fits);
        }

        @Override
        public Claim describeCondition(Printer printer) {
            if (first instanceof AmountNodes.NotedNumber flag
                    && second.equals(new Amount.Fixed(0))
                    && (is == Ordering.LESS || is == Ordering.GREATER)) {
                Optional<String> step = printer.referents().testing(flag.name());
                return Claim.of(step.map(label -> label + (is == Ordering.GREATER ? " was done" : " was not done"))
                        .orElseGet(() -> printer.referents().note(flag.name()).all()
                                + (is == Ordering.GREATER ? " is more than 0" : " is less than 0")));
            }
            return Comparing.describe(first, is, second, printer);
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(first) && EarlyLayers.suffice(second);
        }
    }

    @SavedAs("effect.Arithmetic.Power")
    public record Power(int base, Amount exponent) implements AmountNode {
        @Override
        public int value(Scope scope) {
            // The cast saturates.
            return (int) StrictMath.pow(base, Math.max(0, exponent.value(scope)));
        }

        @Override
        public String describe(Printer printer) {
            return base + " to the power of " + printer.amount(exponent);
        }
    }

    private ArithmeticNodes() {}

    public static Amount product(Amount first, Amount second) {
        if (first.equals(ONE) || second.equals(ONE)) {
            return first.equals(ONE) ? second : first;
        }
        return new Calculated(first, Operation.TIMES, second);
    }
}
