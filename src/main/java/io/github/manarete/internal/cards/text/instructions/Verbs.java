package io.github.manarete.internal.cards.text.instructions;

import io.github.manarete.fact.Effect;
import io.github.manarete.internal.game.engine.Noting;

/** What instructions do, apart from what they note on the way. */
final class Verbs {
    private Verbs() {}

    /** Whether one effect can stand for all of another: it does at least as many things. */
    static boolean alike(Effect usual, Effect instead) {
        return count(usual) <= count(instead);
    }

    private static long count(Effect effect) {
        if (effect instanceof Noting || effect.equals(Effect.NOTHING)) {
            return 0;
        }
        return effect.parts().isEmpty()
                ? 1
                : effect instanceof Effect.Sequence
                        ? effect.parts().stream().mapToLong(Verbs::count).sum()
                        : effect.parts().stream().mapToLong(Verbs::count).max().orElse(0);
    }
}
