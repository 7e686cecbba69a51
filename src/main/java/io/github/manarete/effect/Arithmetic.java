package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.names.SavedAs;
import java.util.stream.IntStream;

/** Amounts made from other amounts, and comparisons of them. */
public final class Arithmetic {
    /** How one number stands to another. */
    @SavedAs("effect.Arithmetic.Comparison")
    public enum Comparison {
        LESS,
        AT_MOST,
        EQUAL,
        AT_LEAST,
        GREATER
    }

    @SavedAs("effect.Arithmetic.Operation")
    private enum Operation {
        PLUS,
        MINUS,
        TIMES,
        OVER_ROUNDED_DOWN,
        OVER_ROUNDED_UP
    }

    @SavedAs("effect.Arithmetic.Calculated")
    private record Calculated(Amount first, Operation operation, Amount second) implements Amount {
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
            return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, result));
        }
    }

    @SavedAs("effect.Arithmetic.Depending")
    private record Depending(Condition condition, Amount then, Amount otherwise) implements Amount {
        @Override
        public int value(Scope scope) {
            return (condition.holds(scope) ? then : otherwise).value(scope);
        }
    }

    @SavedAs("effect.Arithmetic.NotBelowZero")
    private record NotBelowZero(Amount amount) implements Amount {
        @Override
        public int value(Scope scope) {
            return Math.max(0, amount.value(scope));
        }
    }

    @SavedAs("effect.Arithmetic.Extreme")
    private record Extreme(boolean greatest, Amount ofEach, Selector among) implements Amount {
        @Override
        public int value(Scope scope) {
            IntStream values =
                    among.select(scope).stream().mapToInt(member -> ofEach.value(Selectors.withEach(scope, member)));
            return (greatest ? values.max() : values.min()).orElse(0);
        }
    }

    @SavedAs("effect.Arithmetic.Compared")
    private record Compared(Amount first, Comparison is, Amount second) implements Condition {
        @Override
        public boolean holds(Scope scope) {
            int order = Integer.compare(first.value(scope), second.value(scope));
            return switch (is) {
                case LESS -> order < 0;
                case AT_MOST -> order <= 0;
                case EQUAL -> order == 0;
                case AT_LEAST -> order >= 0;
                case GREATER -> order > 0;
            };
        }
    }

    private static final Amount ONE = new Amount.Fixed(1);

    private Arithmetic() {}

    public static Amount sum(Amount first, Amount second) {
        return new Calculated(first, Operation.PLUS, second);
    }

    public static Amount difference(Amount first, Amount second) {
        return new Calculated(first, Operation.MINUS, second);
    }

    public static Amount product(Amount first, Amount second) {
        if (first.equals(ONE) || second.equals(ONE)) {
            return first.equals(ONE) ? second : first;
        }
        return new Calculated(first, Operation.TIMES, second);
    }

    /** One part in so many, rounded up or down (107.1a). */
    public static Amount fraction(Amount amount, int parts, boolean roundedUp) {
        return new Calculated(
                amount, roundedUp ? Operation.OVER_ROUNDED_UP : Operation.OVER_ROUNDED_DOWN, new Amount.Fixed(parts));
    }

    /** The first amount while the condition holds, and otherwise the second. */
    public static Amount dependingOn(Condition condition, Amount then, Amount otherwise) {
        return new Depending(condition, then, otherwise);
    }

    /** Rule 107.1b. */
    public static Amount notBelowZero(Amount amount) {
        return amount instanceof Amount.Fixed fixed && fixed.number() >= 0 ? amount : new NotBelowZero(amount);
    }

    /** The greatest value that an amount has with each of these as {@link Selectors#each()}; 0 if there are none. */
    public static Amount greatest(Amount ofEach, Selector among) {
        return new Extreme(true, ofEach, among);
    }

    /** The least value that an amount has with each of these as {@link Selectors#each()}; 0 if there are none. */
    public static Amount least(Amount ofEach, Selector among) {
        return new Extreme(false, ofEach, among);
    }

    public static Condition compare(Amount first, Comparison is, Amount second) {
        return new Compared(first, is, second);
    }
}
