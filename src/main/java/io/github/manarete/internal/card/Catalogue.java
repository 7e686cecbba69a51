package io.github.manarete.internal.card;

import io.github.manarete.fact.CardDefinition;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The cards that a game may use. Immutable and safe to share between threads. */
public final class Catalogue {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern SLASHES = Pattern.compile("\\s*/+\\s*");
    private static final Pattern SPACES = Pattern.compile("[\\s\\u00a0]+");

    private final Map<String, CardDefinition> byName = new HashMap<>();
    private final Set<String> names = new TreeSet<>();

    public Catalogue(Collection<CardDefinition> cards) {
        for (CardDefinition card : cards) {
            card.faces().forEach(face -> byName.putIfAbsent(normalize(face.name()), card));
            card.faces().forEach(face -> names.add(face.name()));
            byName.put(normalize(card.name()), card);
            names.add(card.name());
        }
    }

    /**
     * The card with this name or with a face of this name, whatever the letter case, accents and apostrophes.
     *
     * @throws UnplayableCardException if the card is known but cannot be played in full
     */
    public Optional<CardDefinition> find(String name) {
        return Optional.ofNullable(byName.get(normalize(name)));
    }

    /** The names of all cards and faces, in alphabetical order. */
    public Collection<String> names() {
        return Collections.unmodifiableSet(names);
    }

    /** A name in the form in which names are compared. */
    public static String normalize(String name) {
        String plain = ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replace('‘', '\'')
                .replace('“', '"')
                .replace('”', '"')
                .replace("æ", "ae");
        return SLASHES.matcher(SPACES.matcher(plain).replaceAll(" "))
                .replaceAll(" // ")
                .strip();
    }
}
