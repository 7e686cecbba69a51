package io.github.manarete.fact;

/**
 * The game has ended (104). The winner is 0 for a draw.
 *
 * @param winner the id of the player who won, or 0
 */
public record GameOver(int winner) implements Fact {
    @Override
    public int id() {
        return ONLY;
    }
}
