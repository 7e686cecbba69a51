package io.github.manarete;

import io.github.manarete.internal.host.saving.SavedTypes;
import io.github.manarete.internal.model.records.StableNames;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The types, constants and components that a saved game may hold, a line each, under their stable names. */
final class SavedShapes {
    private static final Pattern QUALIFIED = Pattern.compile("[a-z]+(\\.[\\w$]+)+");

    private SavedShapes() {}

    static List<Class<?>> types() throws IOException {
        return SavedTypes.in(Path.of(URI.create(
                Engine.class.getProtectionDomain().getCodeSource().getLocation().toString())));
    }

    static Set<String> all() throws IOException {
        List<Class<?>> types = types();
        Map<String, String> names = new HashMap<>();
        types.forEach(type -> names.put(type.getName(), StableNames.of(type)));
        Set<String> lines = new TreeSet<>();
        for (Class<?> type : types) {
            String name = StableNames.of(type);
            if (type.isEnum()) {
                for (Object constant : type.getEnumConstants()) {
                    lines.add(name + " " + ((Enum<?>) constant).name());
                }
                continue;
            }
            lines.add(name);
            for (RecordComponent component : type.getRecordComponents()) {
                String declared = QUALIFIED
                        .matcher(component.getGenericType().getTypeName())
                        .replaceAll(each -> Matcher.quoteReplacement(names.getOrDefault(each.group(), each.group())))
                        .replaceAll("io\\.github\\.manarete\\.|java\\.(util|lang)\\.", "");
                lines.add(name + " " + component.getName() + " " + declared);
            }
        }
        return lines;
    }

    /** The lines of an earlier list that no longer hold. */
    static List<String> lost(List<String> earlier) throws IOException {
        Set<String> now = Set.copyOf(comparable(List.copyOf(all())));
        return comparable(earlier).stream().filter(line -> !now.contains(line)).toList();
    }

    /** No file names an interface, so those that are not API may have any name. */
    private static List<String> comparable(List<String> lines) {
        List<String> dotted = lines.stream().map(line -> line.replace('$', '.')).toList();
        Set<String> saved = dotted.stream().map(line -> line.split(" ")[0]).collect(Collectors.toSet());
        return dotted.stream()
                .map(line -> QUALIFIED
                        .matcher(line)
                        .replaceAll(name ->
                                saved.contains(name.group()) || name.group().startsWith("fact.") ? "$0" : "*"))
                .toList();
    }
}
