package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;

/** Comparisons of amounts in words. */
final class Comparing {
    private Comparing() {}

    static Claim describe(Amount first, ArithmeticNodes.Ordering is, Amount second, Printer printer) {
        if (first instanceof Amount.Fixed && !(second instanceof Amount.Fixed)) {
            ArithmeticNodes.Ordering[] all = ArithmeticNodes.Ordering.values();
            return describe(second, all[all.length - 1 - is.ordinal()], first, printer);
        }
        boolean any = is == ArithmeticNodes.Ordering.AT_LEAST && second.equals(new Amount.Fixed(1));
        if (any && first instanceof PastNodes.ThisTurn times && !times.total()) {
            Occurrence event = printer.event(times.events());
            return new Claim("this turn " + event.happened(), "it has not happened this turn that " + event.happens());
        }
        if (is == ArithmeticNodes.Ordering.AT_LEAST
                && first instanceof AmountNodes.Count count
                && second instanceof Amount.Fixed least
                && printer.noun(count.of()) instanceof NounPhrase.Indefinite things) {
            String some = things.counted(String.valueOf(least.number()));
            return new Claim(
                    (any ? "there is" : "there are") + " at least " + some,
                    any ? "there is not even " + some : "there are fewer than " + some);
        }
        if (any
                && first instanceof AmountNodes.CountersOn on
                && !printer.noun(on.holders()).many()) {
            String has = printer.does(on.holders(), "have ");
            String counter = English.when(!on.kind().isEmpty(), on.kind() + " ") + "counter";
            return new Claim(has + English.a(counter), has + "no " + counter);
        }
        String subject = printer.amount(first) + " is ";
        String other =
                second.equals(new Amount.Fixed(Integer.MAX_VALUE)) ? "the largest number" : printer.amount(second);
        return switch (is) {
            case LESS -> new Claim(subject + "less than " + other, subject + "at least " + other);
            case AT_MOST -> new Claim(subject + "at most " + other, subject + "more than " + other);
            case EQUAL -> new Claim(subject + "exactly " + other, subject + "not exactly " + other);
            case AT_LEAST -> new Claim(subject + "at least " + other, subject + "less than " + other);
            case GREATER -> new Claim(subject + "more than " + other, subject + "at most " + other);
        };
    }
}
