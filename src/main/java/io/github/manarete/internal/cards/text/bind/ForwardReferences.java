package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.fact.Amount;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What later words of a paragraph ask of earlier ones: to keep a result that they read, to be amended, or to take their
 * X from them. As in an assembler, one pass finds these and the next uses them. Most paragraphs have none.
 */
final class ForwardReferences {
    /** A pass can add variables, of which the next learns whether they are read; no card needs more than four. */
    private static final int MOST_PASSES = 6;

    private final Set<Site> wanted = new HashSet<>();
    private final Map<Site, Integer> counts = new HashMap<>();
    private Map<Site, Amount> definitions = Map.of();
    private Map<Site, Amount> defined = new HashMap<>();
    private @Nullable String doubt;
    private int clause;

    /** A place in the paragraph that is the same in every pass: the nth of its kind in a clause. */
    record Site(int clause, Enum<?> kind, int nth) {
        // A record's own are slow until the JIT has warmed up, and these are asked for every clause.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Site site && clause == site.clause && kind.equals(site.kind) && nth == site.nth;
        }

        @Override
        public int hashCode() {
            return (clause * 31 + kind.name().hashCode()) * 31 + nth;
        }
    }

    /** Runs passes until one asks for nothing new, and gives its result. */
    <T> T resolve(Supplier<T> pass) {
        for (int count = 0; count < MOST_PASSES; count++) {
            int before = wanted.size();
            definitions = defined;
            defined = new HashMap<>();
            counts.clear();
            clause = 0;
            doubt = null;
            T result = pass.get();
            if (wanted.size() == before && defined.equals(definitions)) {
                if (doubt != null) {
                    throw new Misreading(doubt);
                }
                return result;
            }
        }
        throw new Misreading("it defines something by itself");
    }

    boolean isEmpty() {
        return wanted.isEmpty();
    }

    void nextClause() {
        clause++;
    }

    Site site(Enum<?> kind) {
        return new Site(clause, kind, counts.merge(new Site(clause, kind, 0), 1, Integer::sum));
    }

    void want(Site site) {
        wanted.add(site);
    }

    boolean isWanted(Site site) {
        return wanted.contains(site);
    }

    void define(Site site, Amount value) {
        Amount earlier = defined.put(site, value);
        Misreading.unless(earlier == null || earlier.equals(value), "X is defined twice");
    }

    @Nullable
    Amount definition(Site site) {
        return definitions.get(site);
    }

    /** The words are misread, unless a later pass does not come by here. */
    void doubt(String why) {
        doubt = why;
    }
}
