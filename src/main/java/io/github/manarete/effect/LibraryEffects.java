package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.effects.LibraryNodes;

/** Drawing, and looking at, searching and shuffling libraries. */
public final class LibraryEffects {
    private LibraryEffects() {}

    /** You draw cards. */
    public static Effect draw(int count) {
        return draw(Selectors.you(), Amounts.number(count));
    }

    /** Each of these players "draws N cards", one at a time (121.2). */
    public static Effect draw(Selector players, Amount count) {
        return new LibraryNodes.DrawCards(players, count);
    }

    /**
     * "Scry 2": you put any of so many top cards of your library on the bottom, and the rest back in any order
     * (701.22a).
     */
    public static Effect scry(int count) {
        return scry(Amounts.number(count));
    }

    /** "Scry X", where the number is worked out (701.22a). */
    public static Effect scry(Amount count) {
        return new LibraryNodes.LookAtTop("scry", Selectors.you(), count, Zone.LIBRARY);
    }

    /** "Surveil N": like scry, but the cards that do not stay go into your graveyard (701.25a). */
    public static Effect surveil(Amount count) {
        return new LibraryNodes.LookAtTop("surveil", Selectors.you(), count, Zone.GRAVEYARD);
    }

    /** Each of these players "shuffles" their library (701.24a). */
    public static Effect shuffle(Selector players) {
        return new LibraryNodes.ShuffleLibrary(players);
    }

    /** "Fateseal N": like scry, in the library of an opponent of your choice (701.29a). */
    public static Effect fateseal(Amount count) {
        return new LibraryNodes.LookAtTop("fateseal", Selectors.chosen(1, Selectors.opponents()), count, Zone.LIBRARY);
    }

    /** Puts these cards "on the bottom of" their owners' libraries "in a random order". */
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
