package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.InputException;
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
    private final ConfinedView view;
    private final Tools trusted;
    private final Tools confined;
    private boolean compiledAny;

    /** All that looks at classes, and remembers what it saw through one loader. */
    private record Tools(Classes classes, Fingerprints fingerprints, JavaCompiler javaCompiler) {
        static Tools over(ClassLoader loader) {
            Classes classes = new Classes(loader);
            return new Tools(classes, new Fingerprints(classes), new JavaCompiler(loader));
        }
    }

    DrlCompiler(ClassLoader loader, CompiledCache cache) {
        this.cache = cache;
        view = new ConfinedView(loader);
        trusted = Tools.over(loader);
        confined = Tools.over(view);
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
        Tools tools = source.confined() ? confined : trusted;
        String fingerprint = tools.fingerprints().of(source);
        // Another release, with another allow-list, may have stored it.
        Optional<Compiled> cached = cache.find(fingerprint)
                .filter(found -> !source.confined()
                        || ClassInspector.inspect(found.classes()).isEmpty());
        if (cached.isPresent()) {
            return cached.get().from(source);
        }
        LOG.debug("Compiling {}", source.first().name());
        compiledAny = true;
        try {
            Compiled compiled =
                    new SourceCompiler(source, fingerprint, tools.classes(), tools.javaCompiler()).compile();
            cache.store(compiled);
            return compiled;
        } catch (InputException e) {
            throw source.confined()
                    ? Confinement.behind(e, source, view.hidden()).orElse(e)
                    : e;
        }
    }
}
