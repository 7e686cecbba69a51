package io.github.manarete.internal.drools.consult;

import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What some rules found about earlier subjects. Conditions are pure, so they match an equal subject in the same way for
 * as long as the facts that they mention stay the same.
 */
@SuppressWarnings("ReferenceEquality") // Tables are immutable, so the same instance is the quick test for no change.
final class FindingCache {
    private static final int MOST_REMEMBERED = 512;

    private final FactsRead mentioned;
    private final boolean separable;
    private final Object[] seen;
    private final Map<Object, List<Finding<?>>> bySubject = new HashMap<>();
    private long abilitiesSeen = -1;

    FindingCache(List<PatternIndex.Patterns> rules) {
        this.mentioned = FactsRead.by(rules);
        this.separable = rules.stream().allMatch(PatternIndex.Patterns::aboutOneSubject);
        this.seen = new Object[mentioned.tables().size()];
    }

    /**
     * Forgets what no longer holds in this state, and says whether precedents can serve for so many subjects at once.
     */
    boolean serve(int subjects, State state, FunctioningAbilities functioning) {
        if (mentioned.everything() || (subjects > 1 && !separable)) {
            return false;
        }
        boolean same = (!mentioned.abilities() || abilitiesSeen == functioning.version())
                && bySubject.size() < MOST_REMEMBERED;
        abilitiesSeen = functioning.version();
        for (int place = 0; place < seen.length; place++) {
            Object table = state.all(mentioned.tables().get(place));
            same &= seen[place] == table;
            seen[place] = table;
        }
        if (!same) {
            bySubject.clear();
        }
        return true;
    }

    /** The findings about some subjects. Those that have no precedent are put to the rules. */
    Findings about(List<?> subjects, Function<List<?>, Findings> rules) {
        List<Object> fresh = new ArrayList<>(0);
        Map<Object, List<Finding<?>>> all = new IdentityHashMap<>(subjects.size());
        for (Object subject : subjects) {
            List<Finding<?>> known = bySubject.get(subject);
            if (known == null) {
                fresh.add(subject);
            } else if (!known.isEmpty()) {
                all.put(subject, known);
            }
        }
        Findings found = fresh.isEmpty() ? Findings.NONE : rules.apply(fresh);
        if (all.isEmpty()) {
            return found;
        }
        fresh.stream().filter(found::any).forEach(subject -> all.put(subject, found.about(subject)));
        return new Findings(all);
    }

    void add(List<?> subjects, Findings findings) {
        subjects.forEach(subject -> bySubject.put(subject, findings.about(subject)));
    }
}
