package io.github.manarete.internal.host.saving;

import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.model.records.StableNames;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds, when Manarete is built, the records and enums that a saved game can hold, and indexes them by name. */
public final class SavedTypes {
    static final String INDEX = "META-INF/manarete/saved-types.properties";

    private final Set<Class<?>> candidates;
    private final Set<Class<?>> reached = new HashSet<>();

    private SavedTypes(List<Class<?>> candidates) {
        this.candidates = Set.copyOf(candidates);
    }

    /** @throws InputException if a type has no name, or the name of another */
    public static void writeIndex(Path classes) throws IOException {
        String text = index(in(classes)).entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue().getName() + "\n")
                .collect(Collectors.joining());
        Path file = classes.resolve(INDEX);
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            AtomicFiles.write(file, text.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Those among a folder of classes, which is on the class path. */
    public static List<Class<?>> in(Path classes) throws IOException {
        try (Stream<Path> files = Files.walk(classes)) {
            return among(files.map(file -> classes.relativize(file).toString().replace(File.separatorChar, '.'))
                    .filter(name -> name.endsWith(".class") && !name.contains(".generated."))
                    .<Class<?>>map(name -> load(name.substring(0, name.lastIndexOf('.'))))
                    .toList());
        }
    }

    static List<Class<?>> among(List<Class<?>> classes) {
        SavedTypes types = new SavedTypes(classes.stream()
                .filter(type -> type.isRecord() || type.isEnum())
                .toList());
        types.reach(SavedGames.Saved.class);
        return types.reached.stream()
                .filter(types.candidates::contains)
                .sorted(StableNames.ORDER)
                .toList();
    }

    static Map<String, Class<?>> index(List<Class<?>> types) {
        Map<String, Class<?>> index = new TreeMap<>();
        List<String> problems = new ArrayList<>();
        for (Class<?> type : types) {
            Class<?> other = index.put(StableNames.of(type), type);
            if (!StableNames.has(type)) {
                problems.add(type.getName() + " needs @SavedAs(\"" + suggestion(type) + "\")");
            } else if (other != null) {
                problems.add(type.getName() + " and " + other.getName() + " are both saved as " + StableNames.of(type));
            }
        }
        if (!problems.isEmpty()) {
            throw new InputException(
                    "",
                    "each type that a saved game can hold needs a name of its own:\n  " + String.join("\n  ", problems),
                    "Annotate it with io.github.manarete.internal.model.records.SavedAs. Never change a released name.");
        }
        return index;
    }

    static Class<?> load(String name) {
        try {
            return Class.forName(name, false, SavedTypes.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(name + " is not on the class path", e);
        }
    }

    private void reach(Type declared) {
        if (declared instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(this::reach);
        }
        Class<?> type = Types.raw(declared);
        if (!type.getName().startsWith("io.github.manarete.") || !reached.add(type)) {
            return;
        }
        if (type.isRecord()) {
            Stream.of(type.getRecordComponents()).forEach(component -> reach(component.getGenericType()));
        } else {
            candidates.stream().filter(type::isAssignableFrom).forEach(this::reach);
        }
    }

    private static String suggestion(Class<?> type) {
        return type.getName()
                .substring(type.getPackageName().lastIndexOf('.') + 1)
                .replace('$', '.');
    }
}
