package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Selector;

/** So many objects of a description, which a player picks: "a creature", "up to two cards". */
public record Selection(Amount fewest, Amount most, Description description) {
    public boolean several() {
        return !most.equals(Amounts.number(1));
    }

    public Selection of(Description narrower) {
        return new Selection(fewest, most, narrower);
    }

    /** The player who carries out the clause picks them first. */
    public Mention pick(Discourse discourse) {
        return pick(discourse, discourse.actor());
    }

    public Mention pick(Discourse discourse, Selector chooser) {
        return discourse.picked(
                Selectors.chosenBy(chooser, fewest, most, description.selector()), several(), description.nouns());
    }
}
