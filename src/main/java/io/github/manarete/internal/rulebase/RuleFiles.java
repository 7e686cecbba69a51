package io.github.manarete.internal.rulebase;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a rule base's DRL comes from, and what it compiled to when it was last read.
 *
 * @param checkout a {@code rules} folder whose files are used instead of those in the jar
 */
record RuleFiles(
        Optional<Path> checkout,
        List<Path> userPaths,
        List<DrlFile> preludes,
        List<Compiled> builtIn,
        List<Compiled> users,
        CompiledCache cache) {

    static RuleFiles precompiled(Optional<Path> checkout, CompiledCache cache) {
        List<Compiled> builtIn = Precompiled.load();
        List<DrlFile> preludes = builtIn.stream()
                .flatMap(compiled -> compiled.source().preludes().stream())
                .distinct()
                .toList();
        return new RuleFiles(checkout, List.of(), preludes, builtIn, List.of(), cache);
    }

    List<Compiled> all() {
        return Stream.concat(builtIn.stream(), users.stream()).toList();
    }

    /** Reads the checkout again, if there is one, and compiles what changed. */
    RuleFiles rereadBuiltIn() {
        if (checkout.isEmpty()) {
            return this;
        }
        List<DrlFile> files = DrlFiles.builtIn(checkout.get());
        List<DrlFile> newPreludes = Source.preludesAmong(files);
        return new RuleFiles(
                checkout, userPaths, newPreludes, compile(Source.of(files, newPreludes), builtIn), users, cache);
    }

    /** Reads the users' files again, along with some more, and compiles what changed. */
    RuleFiles rereadUsers(List<Path> more) {
        List<Path> paths = new ArrayList<>(userPaths);
        paths.addAll(more);
        List<Compiled> compiled = compile(Source.of(DrlFiles.users(paths), preludes), users);
        return new RuleFiles(checkout, List.copyOf(paths), preludes, builtIn, compiled, cache);
    }

    private List<Compiled> compile(List<Source> sources, List<Compiled> ready) {
        return new DrlCompiler(Classes.hostLoader(), cache).compile(sources, ready);
    }
}
