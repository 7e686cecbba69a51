package io.github.manarete;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.EarlierChoice;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.host.json.Forms;
import io.github.manarete.internal.host.json.ViewJson;
import io.github.manarete.internal.host.secrets.Sight;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one player may know of a game at one moment. Immutable and safe to share between threads. Views are equal if
 * they show the same, so two games that differ only in hidden cards give equal views.
 *
 * <p>In its board, events and question alike:
 *
 * <ul>
 *   <li>A card in a hand or library that the player may not look at has no characteristics and the id 0. A library
 * lists
 *       such cards in their places; another player's hand lists only the cards that are known.
 *   <li>A face-down object has its id and the characteristics that everyone sees, but an empty card.
 *   <li>Unless it is a commander, an object's card has the id of the object, so it cannot be followed through a
 * shuffle.
 * </ul>
 */
public final class PlayerView {
    private final int player;
    private final Sight sight;

    PlayerView(int player, Sight sight) {
        this.player = player;
        this.sight = sight;
    }

    /** The id of the player whose view it is, or {@link Game#SPECTATOR}. */
    public int player() {
        return player;
    }

    /** The players, the objects and the turn's events. */
    public Board board() {
        return sight;
    }

    /** How many cards a player has in hand, known or not. */
    public int handSize(int owner) {
        return sight.hands().getOrDefault(owner, 0);
    }

    /**
     * The pending question, if this player is to answer it, as they are for a player whom they control (723.5). Its
     * options have the places that an answer must give.
     */
    public Optional<Question> question() {
        return Optional.ofNullable(sight.question());
    }

    /**
     * If this player is being asked to choose at the same time as others, what those before them have chosen, in order
     * (101.4b). Cards in hands and libraries are left out (101.4a).
     */
    public List<EarlierChoice> earlierChoices() {
        return sight.earlierChoices();
    }

    /** The id of the player who must answer next; 0 once the game is over. */
    public int waitingFor() {
        return sight.waitingFor();
    }

    /** The protocol's JSON form of this view. That of its question is {@link Prompt#toJson}. */
    public String toJson() {
        return Forms.write(ViewJson.of(player, sight));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerView that && player == that.player && sight.equals(that.sight);
    }

    @Override
    public int hashCode() {
        return Objects.hash(player, sight);
    }

    /** Everything in the view, for debugging; the form may change. */
    @Override
    public String toString() {
        return "view of " + player + ": " + sight;
    }
}
