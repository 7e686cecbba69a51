package io.github.manarete.internal.drools.consult;

import io.github.manarete.fact.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the rules of one group said about each subject. Subjects are told apart by identity. */
public final class Findings {
    static final Findings NONE = new Findings(Map.of());

    private final Map<Object, List<Finding<?>>> bySubject;

    Findings(Map<Object, List<Finding<?>>> bySubject) {
        this.bySubject = bySubject;
    }

    /** In no particular order. */
    List<Finding<?>> about(Object subject) {
        return bySubject.getOrDefault(subject, List.of());
    }

    public boolean isEmpty() {
        return bySubject.isEmpty();
    }

    public boolean any(Object subject) {
        return bySubject.containsKey(subject);
    }

    /** The findings about a subject whose values are of this type, in a fixed order. */
    @SuppressWarnings("unchecked") // Guarded by isInstance.
    public <T> List<Finding<T>> of(Object subject, Class<T> type) {
        List<Finding<?>> all = about(subject);
        if (all.isEmpty()) {
            return List.of();
        }
        List<Finding<T>> found = new ArrayList<>();
        for (Finding<?> finding : all) {
            if (type.isInstance(finding.value())) {
                found.add((Finding<T>) finding);
            }
        }
        found.sort(Finding.ORDER);
        return found;
    }

    public <T> List<T> values(Object subject, Class<T> type) {
        List<Finding<T>> found = of(subject, type);
        return switch (found.size()) {
            case 0 -> List.of();
            case 1 -> List.of(found.get(0).value());
            default -> found.stream().map(Finding::value).toList();
        };
    }

    /** Whether some rule found exactly this. */
    public boolean has(Object subject, Object value) {
        for (Finding<?> finding : about(subject)) {
            if (finding.value().equals(value)) {
                return true;
            }
        }
        return false;
    }

    public List<Refusal> refusals(Object subject) {
        return values(subject, Refusal.class);
    }
}
