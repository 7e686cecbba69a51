package io.github.manarete.internal.saving;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The names of types in a saved game, such as {@code fact.Player} and {@code engine.Batch}. Only Manarete's own records
 * and enums have one, so a file can name no other class.
 */
final class TypeNames {
    private static final String PUBLIC = "io.github.manarete.";
    private static final String INTERNAL = PUBLIC + "internal.";
    private static final Pattern NAME =
            Pattern.compile("((?:[a-z]{1,30}\\.){1,4})([A-Z]\\w{0,80}(?:\\.[A-Z]\\w{0,80}){0,4})");

    private TypeNames() {}

    static boolean hasName(Class<?> type) {
        return (type.isRecord() || type.isEnum())
                && type.getName().startsWith(PUBLIC)
                && type.getCanonicalName() != null;
    }

    static String of(Class<?> type) {
        String name = type.getName().replace('$', '.');
        return name.substring((name.startsWith(INTERNAL) ? INTERNAL : PUBLIC).length());
    }

    /** Finding a class does not initialize it. */
    static Optional<Class<?>> find(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String binary = parts.group(1) + parts.group(2).replace('.', '$');
        return load(PUBLIC + binary).or(() -> load(INTERNAL + binary)).filter(TypeNames::hasName);
    }

    private static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, TypeNames.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }
}
