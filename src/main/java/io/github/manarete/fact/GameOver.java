package io.github.manarete.fact;

/** The game has ended (104). The winner is 0 for a draw. */
public record GameOver(int winner) implements Fact {
    @Override
    public int id() {
        return ONLY;
    }
}
