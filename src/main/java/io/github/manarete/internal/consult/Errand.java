package io.github.manarete.internal.consult;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.state.State;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What putting subjects of one class to one group takes, and which of them no rule matched the last time. */
@SuppressWarnings("ReferenceEquality") // Tables are immutable, so the same instance is the quick test for no change.
final class Errand {
    private static final int MOST_REMEMBERED = 512;

    private final Needs.Patterns[] rules;
    private final List<Class<? extends Fact>> tables;
    private final boolean abilities;
    private final boolean everything;
    private final Object[] seen;
    private final Set<Object> unmatched = new HashSet<>();
    private long abilitiesSeen = -1;

    Errand(List<Needs.Patterns> rules) {
        this.rules = rules.toArray(Needs.Patterns[]::new);
        Set<Class<?>> mentioned = new TreeSet<>(Comparator.comparing(Class::getName));
        rules.forEach(rule -> rule.mentioned()
                .forEach(type -> mentioned.addAll(
                        type.isSealed() && Fact.class.isAssignableFrom(type)
                                ? List.of(type.getPermittedSubclasses())
                                : List.of(type))));
        this.tables = mentioned.stream()
                .filter(type -> type.isRecord() && Fact.class.isAssignableFrom(type))
                .<Class<? extends Fact>>map(type -> type.asSubclass(Fact.class))
                .toList();
        this.abilities = mentioned.contains(Ability.class);
        this.everything = mentioned.stream()
                .anyMatch(type -> (!type.isRecord()
                                && (Fact.class.isAssignableFrom(type)
                                        || !type.getName().startsWith("io.github.manarete.")))
                        || type.getName().contains(".generated."));
        this.seen = new Object[tables.size()];
    }

    /** Whether some rule has all the kinds of fact that it needs besides the subject. */
    boolean couldMatch(State state, Functioning functioning) {
        for (Needs.Patterns rule : rules) {
            if (supplied(rule, state, functioning)) {
                return true;
            }
        }
        return false;
    }

    private static boolean supplied(Needs.Patterns rule, State state, Functioning functioning) {
        for (int place = 0; place < rule.gates().size(); place++) {
            if (!functioning.anyFits(rule.gates().get(place))) {
                return false;
            }
        }
        for (int place = 0; place < rule.required().size(); place++) {
            if (state.all(rule.required().get(place)).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Conditions are pure, so what matched nothing does not while the facts that the rules mention stay the same. */
    boolean knownUnmatched(Object subject, State state, Functioning functioning) {
        boolean same = !everything
                && (!abilities || abilitiesSeen == functioning.version())
                && unmatched.size() < MOST_REMEMBERED;
        abilitiesSeen = functioning.version();
        for (int place = 0; place < seen.length; place++) {
            Object table = state.all(tables.get(place));
            same &= seen[place] == table;
            seen[place] = table;
        }
        if (!same) {
            unmatched.clear();
        }
        return same && unmatched.contains(subject);
    }

    void wasUnmatched(Object subject) {
        unmatched.add(subject);
    }

    void show(Mirror mirror, State state) {
        if (everything) {
            mirror.show(state);
        } else {
            mirror.show(state, tables, abilities);
        }
    }
}
