package io.github.manarete.effect;

import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.effects.ExchangeNodes;

/** Exchanging (701.12), and doubling what is no counter (701.10). */
public final class Exchanges {
    private Exchanges() {}

    /** Exchanges control of two permanents; with any other number, nothing happens (701.12a). */
    public static Effect exchangeControl(Selector permanents) {
        return new ExchangeNodes.OfControl(permanents);
    }

    /** Two players exchange life totals, unless one of them cannot gain or lose that life (701.12c). */
    public static Effect exchangeLife(Selector players) {
        return new ExchangeNodes.OfLife(players);
    }

    /** "Double your life total", or that of each of these players (701.10d). */
    public static Effect doubleLife(Selector players) {
        return new ExchangeNodes.DoubleLife(players);
    }

    /** Until end of turn, each gets so many times its own power and so many times its own toughness more (701.10b). */
    public static Effect multiplySize(Selector creatures, int power, int toughness) {
        Selector each = Selectors.each();
        return Flow.forEach(
                creatures,
                Lasting.untilEndOfTurn(
                        each,
                        Modifications.gets(
                                Arithmetic.product(Amounts.number(power), Amounts.powerOf(each)),
                                Arithmetic.product(Amounts.number(toughness), Amounts.toughnessOf(each)))));
    }
}
