package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.event.AddMana;
import java.util.List;

/** An instruction that does nothing but add mana, whose outcomes can be known without carrying it out. */
public interface OnlyAddsMana {
    /** The event of each choice, if the mana goes to the effect's controller alone; otherwise none. */
    List<AddMana> proposals(Scope scope);

    /** The same for any effect; none if it does something else. */
    static List<AddMana> proposals(Board game, Context context, Effect effect) {
        return effect instanceof OnlyAddsMana adding ? adding.proposals(new Scope(game, context)) : List.of();
    }
}
