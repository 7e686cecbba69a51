package io.github.manarete.fact;

import java.util.Collections;
import java.util.List;

/**
 * What is remembered of the previous turn.
 *
 * @param active the id of the player whose turn it was
 * @param casters for each spell that was cast, the id of the player who cast it
 */
public record LastTurn(int active, List<Integer> casters) implements Fact {
    public LastTurn {
        casters = List.copyOf(casters);
    }

    @Override
    public int id() {
        return ONLY;
    }

    /** How many spells the player with this id cast in it. */
    public int spellsCastBy(int player) {
        return Collections.frequency(casters, player);
    }
}
