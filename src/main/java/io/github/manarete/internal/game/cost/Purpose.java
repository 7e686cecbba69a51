package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.SpendingRestriction;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * What a cost is paid for.
 *
 * @param object the spell, or the source of the ability; {@link GameObject#NONE} for any other cost
 * @param ability the activated ability, or {@link AbilityId#NONE}
 */
@SavedAs("cost.Purpose")
public record Purpose(GameObject object, AbilityId ability) {
    public static final Purpose OTHER = new Purpose(GameObject.NONE, AbilityId.NONE);

    boolean spell() {
        return object.spell() && ability.equals(AbilityId.NONE);
    }

    /** Whether this mana may be spent on it (106.6). */
    boolean accepts(ManaPool.Unit unit, Board board) {
        SpendingRestriction restriction = unit.restriction();
        if (restriction == null) {
            return true;
        }
        GameObject source = restriction.source();
        Scope scope = new Scope(board, Context.of(source, source.controller(), AbilityId.NONE));
        return (spell() ? restriction.spells() : restriction.abilities())
                .test(board.latest(object).zone() == object.zone() ? board.latest(object) : object, scope);
    }

    List<ManaPool.Unit> usable(List<ManaPool.Unit> units, Board board) {
        return units.stream().filter(unit -> accepts(unit, board)).toList();
    }
}
