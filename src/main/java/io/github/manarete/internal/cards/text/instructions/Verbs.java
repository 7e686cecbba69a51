package io.github.manarete.internal.cards.text.instructions;

import io.github.manarete.fact.Effect;
import io.github.manarete.internal.game.effects.LastingNodes;
import io.github.manarete.internal.game.engine.Noting;
import java.util.Set;
import java.util.stream.Collectors;

/** What instructions do, apart from what they note on the way. */
final class Verbs {
    private Verbs() {}

    /** Whether one effect can stand for all of another: it does at least as many things. */
    static boolean alike(Effect usual, Effect instead) {
        if (usual instanceof LastingNodes.Modify all && instead instanceof LastingNodes.Modify some) {
            return kinds(all).equals(kinds(some)) || !kinds(all).containsAll(kinds(some));
        }
        return count(usual) <= count(instead);
    }

    private static Set<Class<?>> kinds(LastingNodes.Modify change) {
        return change.modifications().stream().map(Object::getClass).collect(Collectors.toSet());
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
