package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.effects.LibraryNodes;

/** Drawing, and looking at, searching and shuffling libraries. */
public final class LibraryEffects {
    private LibraryEffects() {}

    /** You draw cards. */
    public static Effect draw(int count) {
        return draw(Selectors.you(), Amounts.number(count));
    }

    public static Effect draw(Selector players, Amount count) {
        return new LibraryNodes.DrawCards(players, count);
    }

    public static Effect scry(int count) {
        return scry(Amounts.number(count));
    }

    public static Effect scry(Amount count) {
        return new LibraryNodes.LookAtTop("scry", Selectors.you(), count, Zone.LIBRARY);
    }

    public static Effect surveil(Amount count) {
        return new LibraryNodes.LookAtTop("surveil", Selectors.you(), count, Zone.GRAVEYARD);
    }

    public static Effect shuffle(Selector players) {
        return new LibraryNodes.ShuffleLibrary(players);
    }

    /** Rule 701.29a. */
    public static Effect fateseal(Amount count) {
        return new LibraryNodes.LookAtTop("fateseal", Selectors.chosen(1, Selectors.opponents()), count, Zone.LIBRARY);
    }

    public static Effect putOnBottomAtRandom(Selector cards) {
        return new LibraryNodes.AtRandomOnBottom(cards);
    }

    /**
     * You put cards into their owners' libraries in an order of your choice, with so many cards above them or at {@code
     * Entry.BOTTOM}.
     */
    public static Effect arrange(Selector cards, int position) {
        return new LibraryNodes.Arrange(cards, position);
    }
}
