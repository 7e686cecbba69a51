package io.github.manarete.internal.game.engine;

import io.github.manarete.internal.model.state.Memo;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Results that are kept for as long as the facts that were read for them stay the same. */
@SuppressWarnings("unchecked") // A key always stands for the same work.
final class Memos {
    private static final int MOST = 4_096;

    private final Map<Object, Memo<?>> byKey = new HashMap<>();
    private final Map<Object, List<Entry>> byItem = new HashMap<>();

    private record Entry(int id, Object item, Memo<?> result) {}

    <T> T get(Object key, State state, Reads reads, Supplier<T> work) {
        Memo<?> known = byKey.get(key);
        if (known == null || !reads.reuse(known, state)) {
            known = reads.recording(state, work);
            if (byKey.size() == MOST) {
                byKey.clear();
            }
            byKey.put(key, known);
        }
        return (T) known.value();
    }

    /** See {@link RuleConsultant#rememberedForEach}. */
    @SuppressWarnings("ReferenceEquality") // The same instance is the quick test for no change.
    <S, T> List<T> forEach(
            Object key, State state, Reads reads, List<S> items, ToIntFunction<S> id, Function<S, Optional<T>> work) {
        List<Entry> earlier = byItem.getOrDefault(key, List.of());
        List<Entry> entries = new ArrayList<>(items.size());
        List<T> results = new ArrayList<>();
        int next = 0;
        for (int place = 0; place < items.size(); place++) {
            S item = items.get(place);
            Entry entry = next < earlier.size() ? earlier.get(next) : null;
            int own = entry != null && entry.item() == item ? entry.id() : id.applyAsInt(item);
            for (; next < earlier.size() && earlier.get(next).id() <= own; next++) {
                entry = earlier.get(next);
            }
            if (entry == null || entry.item() != item || !reads.reuse(entry.result(), state)) {
                Object before =
                        entry != null && entry.item() == item ? entry.result().value() : Optional.empty();
                entry = new Entry(own, item, reads.recording(state, () -> {
                    // An equal result stays the same instance, for whatever is kept for it in turn.
                    Object now = work.apply(item);
                    return now.equals(before) ? before : now;
                }));
            }
            entries.add(entry);
            Optional<T> result = (Optional<T>) entry.result().value();
            if (result.isPresent()) {
                results.add(result.get());
            }
        }
        byItem.put(key, entries);
        return results;
    }
}
