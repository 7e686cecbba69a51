package io.github.manarete.internal.model.records;

import java.util.Comparator;

/** What to use in place of a class's own name wherever stored data, a rule or a result depends on it. */
public final class StableNames {
    /** An order of classes that moving or renaming them does not change. */
    public static final Comparator<Class<?>> ORDER = Comparator.comparing(StableNames::of);

    private static final String ROOT = "io.github.manarete.";
    private static final String FACTS = ROOT + "fact.";
    private static final ClassValue<Names> NAMES = new ClassValue<>() {
        @Override
        protected Names computeValue(Class<?> type) {
            SavedAs saved = type.getAnnotation(SavedAs.class);
            if (saved != null) {
                String name = saved.value();
                return new Names(name, name.substring(name.lastIndexOf('.') + 1).intern(), true);
            }
            String name = type.getName();
            return name.startsWith(FACTS)
                    ? new Names(name.substring(ROOT.length()).replace('$', '.'), type.getSimpleName(), true)
                    : new Names(name, type.getSimpleName(), false);
        }
    };

    private record Names(String full, String simple, boolean stable) {}

    private StableNames() {}

    /** Whether the type has a stable name. Any other, such as a user's, goes by the name of its class. */
    public static boolean has(Class<?> type) {
        return NAMES.get(type).stable();
    }

    /** Such as {@code fact.Player} or {@code engine.Batch}. */
    public static String of(Class<?> type) {
        return NAMES.get(type).full();
    }

    /** Such as {@code Player} or {@code Batch}. */
    public static String simple(Class<?> type) {
        return NAMES.get(type).simple();
    }
}
