package io.github.manarete.internal.game.change;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Counters;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.records.SavedAs;

/** "This permanent can't have more than so many counters of this kind on it" (122.4). */
@SavedAs("change.CounterLimit")
public record CounterLimit(String counter, int most) implements BehaviorNode {
    /** The behavior of an ability of this kind. */
    public static CounterLimit of(Ability ability) {
        return (CounterLimit) ability.behavior();
    }

    /** How many more fit beside these; negative if there are too many. */
    public int room(Counters counters) {
        return most - counters.count(counter);
    }

    /** Whether it allows fewer counters of the same kind than that ability does. */
    public boolean stricterThan(Ability other) {
        return counter.equals(of(other).counter) && most < of(other).most;
    }

    @Override
    public String describe(Printer printer) {
        return "this permanent cannot have more than " + most + " " + counter + " counters on it";
    }
}
