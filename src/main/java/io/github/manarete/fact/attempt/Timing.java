package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Turn;

/**
 * When a player tries something.
 *
 * @param ownTurn whether they are the active player
 * @param mainPhase whether it is a main phase, of any player's turn
 * @param stackEmpty whether the stack is empty
 * @param resolving whether a resolving effect has them do it, so that the usual timing does not apply (608.2g)
 */
public record Timing(boolean ownTurn, boolean mainPhase, boolean stackEmpty, boolean resolving) {
    /** The present moment of the game, for the player with this id. */
    public static Timing of(Board board, int player, boolean resolving) {
        Turn turn = board.turn();
        return new Timing(
                turn.active() == player,
                turn.step().main(),
                board.all(StackObject.class).isEmpty(),
                resolving);
    }

    /** Whether the player could cast a sorcery now (307.1). */
    public boolean sorcery() {
        return ownTurn && mainPhase && stackEmpty;
    }
}
