package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.effects.LifeNodes;

/** Life, damage, winning and losing. */
public final class LifeEffects {
    private LifeEffects() {}

    /** You gain life. */
    public static Effect gainLife(int amount) {
        return gainLife(Selectors.you(), Amounts.number(amount));
    }

    public static Effect gainLife(Selector players, Amount amount) {
        return new LifeNodes.ChangeLife(players, amount, true);
    }

    public static Effect loseLife(Selector players, int amount) {
        return loseLife(players, Amounts.number(amount));
    }

    public static Effect loseLife(Selector players, Amount amount) {
        return new LifeNodes.ChangeLife(players, amount, false);
    }

    /** The source deals damage to each of these. */
    public static Effect dealDamage(int amount, Selector recipients) {
        return dealDamage(Selectors.self(), Amounts.number(amount), recipients);
    }

    public static Effect dealDamage(Selector sources, Amount amount, Selector recipients) {
        return new LifeNodes.DealDamage(sources, amount, recipients);
    }

    /** The source deals the damage that was divided among the targets of the Nth word "target". */
    public static Effect dealDividedDamage(int word) {
        return new LifeNodes.DealDivided(word);
    }

    public static Effect winTheGame(Selector players) {
        return new LifeNodes.EndGame(players, true);
    }

    public static Effect loseTheGame(Selector players) {
        return new LifeNodes.EndGame(players, false);
    }
}
