package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.internal.model.state.Memo;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of a group that could match some subject. */
final class LiveRules {
    private final long mentioned;
    private final boolean separable;
    private final boolean constant;
    private @Nullable Memo<List<Finding<?>>> always;

    LiveRules(AgendaGroup group, List<PatternIndex.Patterns> rules) {
        FactsRead read = FactsRead.by(rules);
        mentioned = Reads.of(read.tables())
                | (read.abilities() ? Reads.abilitiesFor(group) : 0)
                | (read.everything() ? Reads.ALL_TABLES | Reads.UNREPEATABLE : 0);
        constant = rules.stream().allMatch(PatternIndex.Patterns::toldByGates);
        separable = rules.stream().allMatch(PatternIndex.Patterns::aboutOneSubject);
    }

    /** What the rules have patterns for, as a {@link Reads} mask. */
    long mentioned() {
        return mentioned;
    }

    /** Whether what the rules find about one subject does not depend on the others. */
    boolean separable() {
        return separable;
    }

    /** What they find about every subject that passes their gates; null unless they are constant and have fired. */
    @Nullable
    Memo<List<Finding<?>>> always() {
        return always;
    }

    void found(List<Finding<?>> findings) {
        always = constant ? new Memo<>(findings, State.EMPTY, 0) : null;
    }
}
