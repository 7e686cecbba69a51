package io.github.manarete.fact;

/**
 * This player is the monarch (725). A game without this fact has none.
 *
 * @param player the id of the monarch
 */
public record Monarch(int player) implements Fact {
    @Override
    public int id() {
        return ONLY;
    }
}
