package io.github.manarete.internal.rulebase;

import io.github.manarete.internal.text.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Compiles sources, taking what it can from the cache. Not safe to share between threads. */
final class DrlCompiler {
    private static final int MOST_ERRORS = 10;
    private static final Logger LOG = LoggerFactory.getLogger(DrlCompiler.class);

    private final CompiledCache cache;
    private final Classes classes;
    private final Fingerprints fingerprints;

    private final JavaCompiler javaCompiler;
    private boolean compiledAny;

    DrlCompiler(ClassLoader loader, CompiledCache cache) {
        this.cache = cache;
        classes = new Classes(loader);
        fingerprints = new Fingerprints(classes);

        javaCompiler = new JavaCompiler(loader);
    }

    /**
     * Compiles each source that is not among {@code ready} as it stands.
     *
     * @throws InputException the first error, with those of a few more broken sources suppressed in it
     */
    List<Compiled> compile(List<Source> sources, List<Compiled> ready) {
        List<Compiled> all = new ArrayList<>();
        List<InputException> errors = new ArrayList<>();
        for (Source source : sources) {
            if (errors.size() == MOST_ERRORS) {
                break;
            }
            try {
                all.add(ready.stream()
                        .filter(compiled -> compiled.source().equals(source))
                        .findFirst()
                        .orElseGet(() -> compile(source)));
            } catch (InputException e) {
                if (errors.stream().noneMatch(other -> other.toString().equals(e.toString()))) {
                    errors.add(e);
                }
            }
        }
        if (compiledAny) {
            cache.forgetUnused();
        }
        if (!errors.isEmpty()) {
            errors.stream().skip(1).forEach(errors.get(0)::addSuppressed);
            throw errors.get(0);
        }
        return all;
    }

    private Compiled compile(Source source) {
        String fingerprint = fingerprints.of(source);
        Optional<Compiled> cached = cache.find(fingerprint);
        if (cached.isPresent()) {
            return cached.get();
        }
        LOG.debug("Compiling {}", source.first().name());
        compiledAny = true;
        Compiled compiled = new SourceCompiler(source, fingerprint, classes, javaCompiler).compile();
        cache.store(compiled);
        return compiled;
    }
}
