package io.github.manarete.internal.card;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.carddata.CardSource;
import io.github.manarete.internal.oracle.Compiler;
import io.github.manarete.internal.oracle.Reading;
import io.github.manarete.internal.text.CardNames;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * The cards that a game may use: those that DRL defines, and under them those of card data, each compiled when it is
 * first wanted. Safe to share between threads.
 */
public final class Catalogue {
    private final Map<String, CardDefinition> byName = new HashMap<>();
    private final Set<String> definedNames = new TreeSet<>();
    private final CardSource data;
    private final Compiler compiler;
    private final ConcurrentMap<String, Reading> compiled = new ConcurrentHashMap<>();

    public Catalogue(Collection<CardDefinition> cards) {
        this(cards, CardSource.of(List.of()), new Compiler(Map.of()));
    }

    public Catalogue(Collection<CardDefinition> cards, CardSource data, Compiler compiler) {
        this.data = data;
        this.compiler = compiler;
        for (CardDefinition card : cards) {
            card.faces().forEach(face -> byName.putIfAbsent(normalize(face.name()), card));
            card.faces().forEach(face -> definedNames.add(face.name()));
            byName.put(normalize(card.name()), card);
            definedNames.add(card.name());
        }
    }

    /**
     * The card with this name or with a face of this name, whatever the letter case, accents and apostrophes.
     *
     * @throws UnplayableCardException if the card is known but cannot be played in full
     */
    public Optional<CardDefinition> find(String name) {
        Optional<CardDefinition> defined = defined(name);
        if (defined.isPresent()) {
            return defined;
        }
        Optional<Reading> reading = Optional.ofNullable(compiled.get(name)).or(() -> data.find(name)
                .map(card -> compiled.computeIfAbsent(card.name(), key -> compiler.read(card))));
        reading.filter(found -> found.card().faces().stream()
                        .anyMatch(face -> face.name().equals(name)))
                .ifPresent(found -> compiled.putIfAbsent(name, found));
        if (reading.isPresent() && !reading.get().playable()) {
            throw new UnplayableCardException(
                    reading.get().card().name(), reading.get().unread());
        }
        return reading.map(Reading::card);
    }

    /** The card if DRL defines all of it. */
    public Optional<CardDefinition> defined(String name) {
        return Optional.ofNullable(byName.get(normalize(name)));
    }

    public CardSource data() {
        return data;
    }

    public Compiler compiler() {
        return compiler;
    }

    /** The names of all cards and faces, in alphabetical order. */
    public Collection<String> names() {
        Set<String> names = new TreeSet<>(definedNames);
        names.addAll(data.names());
        return Collections.unmodifiableSet(names);
    }

    /** A name in the form in which names are compared. */
    public static String normalize(String name) {
        return CardNames.normalize(name);
    }
}
