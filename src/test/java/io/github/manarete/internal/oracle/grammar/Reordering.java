package io.github.manarete.internal.oracle.grammar;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Makes a grammar what it would be had its wordings been added in another order. */
public final class Reordering {
    private Reordering() {}

    /** Changes the order of every list in the wording trees of these phrases and of all their parts. */
    public static void reorder(List<Phrase<?>> roots, Consumer<List<?>> change) {
        Set<Phrase<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Phrase<?>> all = new ArrayList<>(roots);
        seen.addAll(roots);
        for (int index = 0; index < all.size(); index++) {
            all.get(index).parts().stream().filter(seen::add).forEach(all::add);
        }
        all.forEach(phrase -> reorderNode(field(field(phrase, "wordings"), "root"), change));
    }

    private static void reorderNode(Object node, Consumer<List<?>> change) {
        List<?> slots = (List<?>) field(node, "slots");
        change.accept(slots);
        change.accept((List<?>) field(node, "endings"));
        slots.forEach(slot -> reorderNode(field(slot, "next"), change));
        ((Map<?, ?>) field(node, "byWord")).values().forEach(next -> reorderNode(next, change));
    }

    private static Object field(Object owner, String name) {
        try {
            Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("no field " + name, e);
        }
    }
}
