package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import java.util.List;
import java.util.function.Predicate;

/** A selector whose members a player picks as the effect happens. Its {@link #select} gives the candidates. */
public interface Choice extends Selector {
    List<Entity> choose(Resolution resolution);

    /** The fewest that must be picked. */
    int fewest(Scope scope);

    /** How many times over it could supply all that it asks for, from those that pass the test. */
    default int timesAvailable(Scope scope, Predicate<Entity> usable) {
        int fewest = fewest(scope);
        return fewest == 0
                ? Integer.MAX_VALUE
                : (int) (select(scope).stream()
                                .filter(scope.board()::exists)
                                .filter(usable)
                                .count()
                        / fewest);
    }

    /** The same for any selector. */
    static int timesAvailable(Selector selector, Scope scope, Predicate<Entity> usable) {
        if (selector instanceof Choice choice) {
            return choice.timesAvailable(scope, usable);
        }
        List<Entity> all = selector.select(scope);
        return !all.isEmpty() && all.stream().allMatch(entity -> scope.board().exists(entity) && usable.test(entity))
                ? 1
                : 0;
    }
}
