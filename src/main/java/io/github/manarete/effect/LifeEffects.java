package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.effects.LifeNodes;

/** Life, damage, winning and losing. */
public final class LifeEffects {
    private LifeEffects() {}

    /** You gain life. */
    public static Effect gainLife(int amount) {
        return gainLife(Selectors.you(), Amounts.number(amount));
    }

    /** Each of these players "gains N life" (119.3). */
    public static Effect gainLife(Selector players, Amount amount) {
        return new LifeNodes.ChangeLife(players, amount, true);
    }

    /** Each of these players "loses 2 life", or another plain number (119.3). */
    public static Effect loseLife(Selector players, int amount) {
        return loseLife(players, Amounts.number(amount));
    }

    /** Each of these players "loses X life", where the number is worked out (119.3). */
    public static Effect loseLife(Selector players, Amount amount) {
        return new LifeNodes.ChangeLife(players, amount, false);
    }

    /** The source deals damage to each of these. */
    public static Effect dealDamage(int amount, Selector recipients) {
        return dealDamage(Selectors.self(), Amounts.number(amount), recipients);
    }

    /** Each of the sources "deals N damage to" each of the recipients, all at once (120.2b). */
    public static Effect dealDamage(Selector sources, Amount amount, Selector recipients) {
        return new LifeNodes.DealDamage(sources, amount, recipients);
    }

    /** The source deals the damage that was divided among the targets of the Nth word "target". */
    public static Effect dealDividedDamage(int word) {
        return new LifeNodes.DealDivided(word);
    }

    /** "You win the game", or these other players do (104.2b). */
    public static Effect winTheGame(Selector players) {
        return new LifeNodes.EndGame(players, true);
    }

    /** Each of these players "loses the game" (104.3e). */
    public static Effect loseTheGame(Selector players) {
        return new LifeNodes.EndGame(players, false);
    }
}
