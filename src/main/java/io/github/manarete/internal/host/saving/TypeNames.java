package io.github.manarete.internal.host.saving;

import io.github.manarete.internal.model.records.StableNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** The types that a saved game may name: those in the index that {@link SavedTypes} wrote, and no other class. */
final class TypeNames {
    private static final Map<String, String> CLASSES = load();

    private TypeNames() {}

    static boolean hasName(Class<?> type) {
        return type.getName().equals(CLASSES.get(StableNames.of(type)));
    }

    /** Finding a class does not initialize it. */
    static Optional<Class<?>> find(String name) {
        return Optional.ofNullable(CLASSES.get(name)).map(SavedTypes::load);
    }

    private static Map<String, String> load() {
        try (InputStream in = TypeNames.class.getResourceAsStream("/" + SavedTypes.INDEX)) {
            if (in == null) {
                throw new IllegalStateException(SavedTypes.INDEX + " is not on the class path. Run: mvn compile");
            }
            Properties index = new Properties();
            index.load(in);
            return index.stringPropertyNames().stream()
                    .collect(Collectors.toUnmodifiableMap(name -> name, index::getProperty));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
