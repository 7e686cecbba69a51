package io.github.manarete.fact;

import java.util.List;

/**
 * The players who have been shown the hidden card with this id (701.20). They know it until it changes zone or its
 * place in a library is changed in secret. A card that was shown to all lists the id 0 too, for spectators.
 *
 * @param id the id of the card in its zone
 * @param players the ids of the players who know it
 */
public record Seen(int id, List<Integer> players) implements ObjectFact {
    public Seen {
        players = players.stream().distinct().sorted().toList();
    }
}
