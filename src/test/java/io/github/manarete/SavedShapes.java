package io.github.manarete;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.manarete.fact.Fact;
import io.github.manarete.internal.engine.Progress;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The names and types that a saved game may hold, which are those of the records that its facts and tasks reach. */
final class SavedShapes {
    private final JavaClasses classes = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test"))
            .importPackages("io.github.manarete");
    private final Set<Class<?>> seen = new HashSet<>();
    private final Set<String> lines = new TreeSet<>();

    private SavedShapes() {}

    static Set<String> all() {
        SavedShapes shapes = new SavedShapes();
        shapes.add(Fact.class);
        shapes.add(Progress.class);
        return shapes.lines;
    }

    private void add(Type type) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(this::add);
        } else if (type instanceof WildcardType wildcard) {
            add(wildcard.getUpperBounds()[0]);
        } else if (type instanceof Class<?> plain && classes.contain(plain) && seen.add(plain)) {
            addClass(plain);
        }
    }

    private void addClass(Class<?> type) {
        if (type.isEnum()) {
            lines.addAll(Stream.of(type.getEnumConstants())
                    .map(each -> brief(type) + " " + ((Enum<?>) each).name())
                    .toList());
        } else if (type.isRecord()) {
            lines.add(brief(type));
            for (RecordComponent component : type.getRecordComponents()) {
                lines.add(brief(type) + " " + component.getName() + " " + brief(component.getGenericType()));
                add(component.getGenericType());
            }
        } else {
            classes.get(type).getAllSubclasses().forEach(each -> add(each.reflect()));
        }
    }

    private static String brief(Type type) {
        return type.getTypeName().replaceAll("io\\.github\\.manarete\\.(internal\\.)?|java\\.(util|lang)\\.", "");
    }
}
