package io.github.manarete.fact;

import java.util.List;

/**
 * The creature with this id is blocking these attackers (509.1g); it stays a blocker when none of them is left.
 *
 * @param id the id of the blocking creature
 * @param attackers the ids of the creatures that it blocks
 */
public record Blocker(int id, List<Integer> attackers) implements Combatant {
    public Blocker {
        attackers = List.copyOf(attackers);
    }
}
