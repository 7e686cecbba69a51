package io.github.manarete.internal.junit;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.reading.SuiteFiles;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Turns a location, which is a path or {@code classpath:} and a resource's name, into files. */
final class Locations {
    static final String CLASSPATH = "classpath:";

    private Locations() {}

    /** The locations of the suites at a location, or that location itself if it has none. */
    static List<String> suitesAt(String location) {
        try {
            Path root = path(location);
            if (!Files.isDirectory(root)) {
                return List.of(location);
            }
            String folder = location.endsWith("/") ? location : location + "/";
            return SuiteFiles.under(root).stream()
                    .map(file -> folder + root.relativize(file).toString().replace('\\', '/'))
                    .toList();
        } catch (InputException e) {
            return List.of(location);
        }
    }

    static Path path(String location) {
        if (!location.startsWith(CLASSPATH)) {
            return Path.of(location);
        }
        String name = location.substring(CLASSPATH.length()).replaceFirst("^/", "");
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        URL resource = (loader == null ? Locations.class.getClassLoader() : loader).getResource(name);
        if (resource == null) {
            throw new InputException(location, "no such resource", "Check the name and the test classpath.");
        }
        try {
            URI uri = resource.toURI();
            if ("jar".equals(uri.getScheme())) {
                mount(uri);
            }
            return Path.of(uri);
        } catch (URISyntaxException | IOException e) {
            throw new InputException(location, 0, 0, "cannot open this resource", "Name it as a file instead.", e);
        }
    }

    /** The jar stays open for as long as the tests run, as it does for the class loader. */
    private static void mount(URI entry) throws IOException {
        try {
            FileSystems.newFileSystem(entry, Map.of());
        } catch (FileSystemAlreadyExistsException e) {
            // An earlier resource was in the same jar.
        }
    }
}
