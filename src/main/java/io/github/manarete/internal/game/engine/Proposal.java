package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Event;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * An event that has not happened yet.
 *
 * @param applied the replacement effects that have had their one opportunity (614.5), in a fixed order
 * @param settled whether no more replacement effects apply to it
 */
@SavedAs("engine.Proposal")
public record Proposal(Event event, List<AbilityId> applied, boolean settled) {
    private static final Comparator<AbilityId> ORDER = Comparator.comparingInt(AbilityId::source)
            .thenComparing(AbilityId::key)
            .thenComparingInt(AbilityId::instance);

    public Proposal {
        applied = List.copyOf(applied);
    }

    Proposal of(Event other) {
        return new Proposal(other, applied, false);
    }

    Proposal settle() {
        return new Proposal(event, applied, true);
    }

    Proposal afterApplying(AbilityId effect) {
        return new Proposal(
                event,
                Stream.concat(applied.stream(), Stream.of(effect)).sorted(ORDER).toList(),
                false);
    }
}
