package io.github.manarete.fact;

import java.util.List;

/**
 * The library of the player with this id, top card first. Its cards are not facts of their own.
 *
 * @param id the id of its owner
 * @param cards its cards, top first
 */
public record Library(int id, List<GameObject> cards) implements Fact {
    public Library {
        cards = List.copyOf(cards);
    }
}
