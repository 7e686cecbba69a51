package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.fact.Amount;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What later words of a paragraph need earlier ones to have done, such as noting an object that "it" will mean. A
 * paragraph is read again and again, each time with the needs that the last reading found, until none is new.
 */
public final class Jottings {
    private static final int MOST_READINGS = 16;

    private final String prefix;
    private final Map<String, Integer> counts = new HashMap<>();

    private final Set<String> usedNow = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Map<String, Amount> defined = new HashMap<>();
    private Map<String, Amount> known = Map.of();
    private @Nullable String doubt;
    private int count;

    final Trail trail;

    Jottings(String prefix, Trail trail) {
        this.trail = trail;
        this.prefix = prefix;
    }

    /** Works out a meaning. The number tells this paragraph's notes from those of the card's others. */
    static <T> T settle(Meaning<T> meaning, Face face, int paragraph, String text, Trail trail) {
        Jottings jottings = new Jottings("note " + paragraph + ".", trail);
        for (int reading = 0; reading < MOST_READINGS; reading++) {
            int usedBefore = jottings.used.size();
            jottings.usedNow.clear();
            jottings.known = Map.copyOf(jottings.defined);
            jottings.defined.clear();
            jottings.count = 0;
            jottings.counts.clear();
            jottings.doubt = null;
            T result = meaning.in(new Discourse(face, jottings, text));
            if (jottings.used.size() == usedBefore && jottings.defined.equals(jottings.known)) {
                // Names shift when a need adds notes, so an old need may now name words that nothing asked for.
                if (reading >= MOST_READINGS / 2 || !jottings.used.retainAll(jottings.usedNow)) {
                    Misreading.unless(jottings.doubt == null, String.valueOf(jottings.doubt));
                    return result;
                }
            }
        }
        throw new Misreading("it defines something by itself");
    }

    String newName() {
        return prefix + ++count;
    }

    void use(String name) {
        used.add(name);
        usedNow.add(name);
    }

    boolean used(String name) {
        return used.contains(name);
    }

    void define(String name, Amount value) {
        Amount earlier = defined.put(name, value);
        Misreading.unless(earlier == null || earlier.equals(value), "X is defined twice");
    }

    @Nullable
    Amount definition(String name) {
        return known.get(name);
    }

    /** The words are misread, unless a later reading does not come by here. */
    void doubt(String why) {
        doubt = why;
    }

    /** A name that is numbered apart from the others, whose numbers shift from one reading to the next. */
    String newName(String kind) {
        return kind + " " + counts.merge(kind, 1, Integer::sum);
    }

    /** How many names have been given. */
    int count() {
        return count;
    }

    /** Whether a value refers to any of the names that were given after the one count, up to the other. */
    boolean refersToAny(Object value, int after, int upTo) {
        return Pattern.compile(Pattern.quote(prefix) + "(\\d+)")
                .matcher(value.toString())
                .results()
                .mapToInt(name -> Integer.parseInt(name.group(1)))
                .anyMatch(number -> number > after && number <= upTo);
    }
}
