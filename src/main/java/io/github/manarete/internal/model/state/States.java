package io.github.manarete.internal.model.state;

import io.github.manarete.fact.Fact;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes states out of loose facts. */
public final class States {
    private States() {}

    /** Of several facts with one class and id, the last counts. */
    public static State of(List<? extends Fact> facts) {
        Map<Class<? extends Fact>, Map<Integer, Fact>> tables = new LinkedHashMap<>();
        facts.forEach(fact ->
                tables.computeIfAbsent(fact.getClass(), type -> new TreeMap<>()).put(fact.id(), fact));
        State state = State.EMPTY;
        for (Map.Entry<Class<? extends Fact>, Map<Integer, Fact>> table : tables.entrySet()) {
            state = with(state, table.getKey(), table.getValue().values());
        }
        return state;
    }

    public static List<Fact> facts(State state) {
        return state.tables().stream()
                .flatMap(table -> table.stream().map(Fact.class::cast))
                .toList();
    }

    private static <T extends Fact> State with(State state, Class<T> type, Collection<Fact> facts) {
        return state.withAll(type, facts.stream().map(type::cast).toList());
    }
}
