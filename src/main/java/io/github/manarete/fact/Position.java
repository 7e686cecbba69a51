package io.github.manarete.fact;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game to start from. Players get the ids 1, 2, ... in the order of their seats, which is turn order.
 *
 * @param turn with {@link Step#UNTAP} the turn is played from its beginning; with any other step the game starts
 *     inside it, and the active player has priority
 * @param seed for shuffles and other chance
 * @param placements the cards, in timestamp order; a library's are listed top first
 * @param commanders what is on record for commanders, each with {@link #cardId} of its placement as its id
 */
public record Position(
        List<Seat> seats, Turn turn, long seed, List<Placement> placements, List<CommanderRecord> commanders) {
    private static final int FIRST_CARD_ID = 100;

    /** A player as the game starts. */
    public record Seat(String name, int life, Mana pool, Map<String, Integer> counters, int landsPlayed) {
        public Seat {
            counters = Collections.unmodifiableSortedMap(new TreeMap<>(counters));
        }
    }

    /**
     * One card or token.
     *
     * @param face the index of the face that is up
     * @param counters in place of those that it would enter with, or null to keep those
     */
    public record Placement(
            CardDefinition definition,
            Card.Kind kind,
            boolean commander,
            int owner,
            int controller,
            Zone zone,
            int face,
            boolean faceDown,
            @Nullable Map<String, Integer> counters,
            Standing standing) {
        /** A card, front face up, under its owner's control. */
        public static Placement of(CardDefinition definition, int owner, Zone zone) {
            return new Placement(definition, Card.Kind.CARD, false, owner, owner, zone, 0, false, null, Standing.PLAIN);
        }
    }

    /**
     * How a permanent stands on the battlefield.
     *
     * @param attachedTo a player's id, the {@link #cardId} of a placement, or 0
     * @param protector the id of a battle's protector, or 0 to have one chosen
     */
    public record Standing(boolean tapped, boolean sick, int damage, int attachedTo, int protector) {
        public static final Standing PLAIN = new Standing(false, false, 0, 0, 0);
    }

    public Position {
        seats = List.copyOf(seats);
        placements = List.copyOf(placements);
        commanders = List.copyOf(commanders);
    }

    /** The {@link Card#id()} that the placement at this index gets. */
    public static int cardId(int index) {
        return FIRST_CARD_ID + index;
    }
}
