package io.github.manarete.internal.engine;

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

    /** How many times over a selector could supply all that it asks for, from those that pass the test. */
    static int timesAvailable(Selector selector, Scope scope, Predicate<Entity> usable) {
        List<Entity> all = selector.select(scope);
        long count = all.stream().filter(scope.board()::exists).filter(usable).count();
        if (selector instanceof Choice choice) {
            int fewest = choice.fewest(scope);
            return fewest == 0 ? Integer.MAX_VALUE : (int) (count / fewest);
        }
        return count > 0 && count == all.size() ? 1 : 0;
    }
}
