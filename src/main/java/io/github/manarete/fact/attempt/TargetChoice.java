package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Scope;
import java.util.List;

/**
 * A player has chosen the targets of a spell or an activated ability (601.2c). Rules in the {@code forbid} group may
 * refuse the choice as a whole.
 *
 * @param player the id of the player who chose
 * @param chosen all that was chosen for any word "target"
 * @param possible all that could have been chosen for any word "target"
 */
public record TargetChoice(int player, List<Entity> chosen, List<Entity> possible) {
    public TargetChoice {
        chosen = List.copyOf(chosen);
        possible = List.copyOf(possible);
    }

    /** Whether something that fits could have been chosen, and nothing that fits was. */
    public boolean passesOver(Filter wanted, Scope scope) {
        return possible.stream().anyMatch(one -> wanted.test(one, scope))
                && chosen.stream().noneMatch(one -> wanted.test(one, scope));
    }
}
