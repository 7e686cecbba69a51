package io.github.manarete.internal.cards.text.parse;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Makes a finished grammar what it would be had it been written otherwise. */
public final class GrammarChanges {
    private GrammarChanges() {}

    /** As if the wordings of these phrases, and of all their parts, had been added in another order. */
    public static void reorder(List<Phrase<?>> roots, Consumer<List<?>> change) {
        for (Object node : nodes(roots)) {
            change.accept(list(node, "slots"));
            change.accept(list(node, "endings"));
        }
    }

    /** As if no wording had declared this preference. */
    public static void withdraw(List<Phrase<?>> roots, Preference preference) {
        nodes(roots).stream()
                .flatMap(node -> list(node, "endings").stream())
                .map(ending -> (Wording<?>) field(ending, "wording"))
                .filter(wording -> wording.preference() == preference)
                .forEach(wording -> wording.declare(null, 0));
    }

    private static List<Object> nodes(List<Phrase<?>> roots) {
        Set<Phrase<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Phrase<?>> all = new ArrayList<>(roots);
        seen.addAll(roots);
        List<Object> nodes = new ArrayList<>();
        for (int index = 0; index < all.size(); index++) {
            all.get(index).parts().stream().filter(seen::add).forEach(all::add);
            nodes.add(field(field(all.get(index), "wordings"), "root"));
        }
        for (int index = 0; index < nodes.size(); index++) {
            list(nodes.get(index), "slots").forEach(slot -> nodes.add(field(slot, "next")));
            nodes.addAll(((Map<?, ?>) field(nodes.get(index), "byWord")).values());
        }
        return nodes;
    }

    private static List<?> list(Object node, String name) {
        return Arrays.asList((Object[]) field(node, name));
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
