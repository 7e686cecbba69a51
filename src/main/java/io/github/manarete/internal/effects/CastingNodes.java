package io.github.manarete.internal.effects;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.Timing;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.check.Expects;
import io.github.manarete.internal.language.ConditionNode;
import io.github.manarete.internal.language.FilterNode;
import io.github.manarete.internal.names.SavedAs;

/** Conditions on casting. */
public final class CastingNodes {
    @SavedAs("effect.Spellcasting.SorceryTiming")
    public record SorceryTiming(
            @Expects(Expects.Sort.PLAYERS) Selector player) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return player.select(scope).stream()
                    .anyMatch(one -> Timing.of(scope.board(), one.id(), false).sorcery());
        }
    }

    @SavedAs("effect.Spellcasting.FirstCast")
    public record FirstCast(Filter spells) implements FilterNode {
        @Override
        public boolean test(Entity entity, Scope scope) {
            int first = entity.id();
            for (Event event : scope.board().thisTurn()) {
                first = event instanceof Cast && event.player() == scope.you() && spells.test(event.object(), scope)
                        ? event.object().id()
                        : first;
            }
            return first == entity.id();
        }
    }

    private CastingNodes() {}
}
