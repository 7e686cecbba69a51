package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.GameObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The total cost of a spell or activated ability is being worked out (601.2f). Rules in the {@code costs} group raise
 * and reduce it.
 *
 * @param player the id of the player who is to pay
 * @param object the spell, or the source of the ability
 * @param ability the ability, or null for a spell
 * @param casting how the spell is being cast; {@link Casting#NONE} for an ability
 * @param targets the ids of its targets
 */
public record TotalCost(
        int player, GameObject object, @Nullable Ability ability, Casting casting, List<Integer> targets) {
    public TotalCost {
        targets = List.copyOf(targets);
    }

    /** Whether it is the cost of a spell, and not of an ability. */
    public boolean spell() {
        return ability == null;
    }
}
