package io.github.manarete.internal.model.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The ways in which control may reach a point, each with its variables. Those that agree on the signs of their numbers
 * count as one, so "if you do" finds just what was set when you did.
 *
 * @param all by name, or by a condition that cannot change while the ability resolves
 */
record Paths(List<Map<Object, Binding>> all) {
    static final Paths START = new Paths(List.of(Map.of()));
    static final Paths NONE = new Paths(List.of());
    /** Beyond this, all count as one, which can only find more faults. */
    private static final int MOST = 128;

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** What is known of a variable over all the paths. */
    Binding get(Object name) {
        Binding known = null;
        for (Map<Object, Binding> path : all) {
            Binding binding = path.getOrDefault(name, Binding.UNSET);
            known = known == null ? binding : known.or(binding);
        }
        return known == null ? Binding.UNSET : known;
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>();
        for (Map<Object, Binding> path : all) {
            path.keySet().stream().filter(String.class::isInstance).forEach(name -> names.add((String) name));
        }
        return names;
    }

    Paths with(Object name, Binding binding) {
        return change(name, old -> binding);
    }

    /** Changes a variable on each path. A path ends if the variable is left with no sign. */
    Paths change(Object name, UnaryOperator<Binding> change) {
        List<Map<Object, Binding>> changed = new ArrayList<>(all.size());
        for (Map<Object, Binding> path : all) {
            Binding binding = change.apply(path.getOrDefault(name, Binding.UNSET));
            if (binding.signs() != 0) {
                Map<Object, Binding> copy = new HashMap<>(path);
                copy.compute(name, (key, old) -> binding.equals(Binding.UNSET) ? null : binding);
                changed.add(copy);
            }
        }
        return new Paths(changed);
    }

    Paths or(Paths other) {
        if (isEmpty() || other.isEmpty() || equals(other)) {
            return isEmpty() ? other : this;
        }
        Map<Map<Object, Integer>, Map<Object, Binding>> bySigns = new LinkedHashMap<>();
        Stream.concat(all.stream(), other.all.stream()).forEach(path -> bySigns.merge(signs(path), path, Paths::join));
        return new Paths(
                bySigns.size() <= MOST
                        ? List.copyOf(bySigns.values())
                        : bySigns.values().stream().reduce(Paths::join).stream().toList());
    }

    private static Map<Object, Integer> signs(Map<Object, Binding> path) {
        Map<Object, Integer> signs = new HashMap<>();
        path.forEach((name, binding) -> {
            if (binding.given() && binding.type().mayBe(Type.NUMBER)) {
                signs.put(name, binding.signs());
            }
        });
        return signs;
    }

    private static Map<Object, Binding> join(Map<Object, Binding> one, Map<Object, Binding> other) {
        Map<Object, Binding> both = new HashMap<>();
        one.forEach((name, binding) -> both.put(name, binding.or(other.getOrDefault(name, Binding.UNSET))));
        other.forEach((name, binding) -> both.putIfAbsent(name, binding.or(Binding.UNSET)));
        return both;
    }
}
