package io.github.manarete.internal.junit;

import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.junit.Scenarios;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/** A class that is annotated with {@link Scenarios}. */
final class ClassDescriptor extends AbstractTestDescriptor {
    static final String SEGMENT = "class";

    private final Class<?> type;
    private @Nullable Runners runners;

    ClassDescriptor(UniqueId parent, Class<?> type) {
        super(parent.append(SEGMENT, type.getName()), type.getSimpleName(), ClassSource.from(type));
        this.type = type;
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    @Override
    public String getLegacyReportingName() {
        return type.getName();
    }

    /** Where each of its suites is. A path that cannot be used stands for itself, to fail when it is run. */
    List<String> suites() {
        return Arrays.stream(annotation().value())
                .flatMap(location -> Locations.suitesAt(location).stream())
                .distinct()
                .toList();
    }

    /** The runners that all its suites share. */
    Runners runners() {
        if (runners == null) {
            runners = new Runners(new Runners.Settings(
                    paths(annotation().rules()),
                    paths(annotation().cards()),
                    true,
                    annotation().strict()));
        }
        return runners;
    }

    private Scenarios annotation() {
        return type.getAnnotation(Scenarios.class);
    }

    private static List<Path> paths(String[] locations) {
        return Arrays.stream(locations).map(Locations::path).toList();
    }
}
