package io.github.manarete.fact;

import java.util.List;

/** The library of the player with this id, top card first. Its cards are not facts of their own. */
public record Library(int id, List<GameObject> cards) implements Fact {
    public Library {
        cards = List.copyOf(cards);
    }
}
