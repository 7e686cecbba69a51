package io.github.manarete.internal.rulebase;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What is compiled as one: a file, or all the files that name one package, with the preludes that they are given.
 * Functions, queries and declared types are shared this far and no further.
 */
record Source(List<DrlFile> files, List<DrlFile> preludes) {
    private static final String PRELUDE = DrlFile.BUILT_IN_FOLDER + "prelude.drl";
    private static final String INTERNAL_PRELUDE = DrlFile.BUILT_IN_FOLDER + "prelude-internal.drl";

    /** The files of the built-in folder that are preludes. */
    static List<DrlFile> preludesAmong(List<DrlFile> builtIn) {
        return builtIn.stream()
                .filter(file -> file.name().equals(PRELUDE) || file.name().equals(INTERNAL_PRELUDE))
                .toList();
    }

    /** Sorts files into sources, in the order in which they first appear. */
    static List<Source> of(List<DrlFile> files, List<DrlFile> preludes) {
        Map<String, List<DrlFile>> groups = new LinkedHashMap<>();
        for (DrlFile file : files) {
            if (!preludes.contains(file)) {
                String named = file.builtIn() ? "" : file.namedPackage();
                groups.computeIfAbsent(named.isEmpty() ? "file " + file.name() : named, key -> new ArrayList<>())
                        .add(file);
            }
        }
        return groups.values().stream()
                .map(group -> new Source(List.copyOf(group), preludesFor(group.get(0), preludes)))
                .toList();
    }

    private static List<DrlFile> preludesFor(DrlFile file, List<DrlFile> preludes) {
        boolean internal = file.builtIn() && !file.builtInCard();
        return preludes.stream()
                .filter(prelude -> internal || prelude.name().equals(PRELUDE))
                .toList();
    }

    DrlFile first() {
        return files.get(0);
    }

    List<DrlFile> preludesAndFiles() {
        return Stream.concat(preludes.stream(), files.stream()).toList();
    }
}
