package io.github.manarete.internal.suite.reading;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the suite files that paths stand for. */
public final class SuiteFiles {
    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.ya?ml(\\.gz)?$");

    private SuiteFiles() {}

    public static boolean isSuite(String fileName) {
        return EXTENSION.matcher(fileName).find();
    }

    /**
     * The file itself, or the suites at any depth in a folder, sorted by path and leaving out what is hidden.
     *
     * @throws InputException if there are none
     */
    public static List<Path> under(Path path) {
        if (!Files.exists(path)) {
            throw TextFiles.missing(path);
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> found = new ArrayList<>();
        collect(path, new HashSet<>(), found);
        if (found.isEmpty()) {
            throw new InputException(
                    path.toString(), "this folder has no suites", "A suite's name ends in .yaml or .yml.");
        }
        return found;
    }

    private static void collect(Path folder, Set<Path> visited, List<Path> found) {
        try (Stream<Path> children = Files.list(folder)) {
            if (!visited.add(folder.toRealPath())) {
                return;
            }
            for (Path child :
                    children.sorted(Comparator.comparing(Path::toString)).toList()) {
                String name = String.valueOf(child.getFileName());
                if (name.startsWith(".")) {
                    continue;
                }
                if (Files.isDirectory(child)) {
                    collect(child, visited, found);
                } else if (isSuite(name)) {
                    found.add(child);
                }
            }
        } catch (IOException e) {
            throw new InputException(folder.toString(), 0, 0, "cannot list this folder", "Check its permissions.", e);
        }
    }
}
