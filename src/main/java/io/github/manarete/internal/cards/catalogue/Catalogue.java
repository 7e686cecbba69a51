package io.github.manarete.internal.cards.catalogue;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.text.CardCompiler;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.cards.text.SuppliedLines;
import io.github.manarete.internal.files.CardNames;
import io.github.manarete.internal.game.effects.Meld;
import io.github.manarete.internal.game.engine.CardReference;
import io.github.manarete.internal.game.turn.StickerSheets;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The cards that a game may use: those that DRL defines, and under them those of card data, each compiled when it is
 * first wanted. Safe to share between threads.
 */
public final class Catalogue implements CardReference {
    private final Map<String, CardDefinition> byName = new HashMap<>();
    private final Set<String> definedNames = new TreeSet<>();
    private final CardSource data;
    private final CardCompiler compiler;
    private final IdleLines idle;
    private final Advice advice;
    private final ConcurrentMap<String, Reading> compiled = new ConcurrentHashMap<>();
    private volatile @Nullable List<String> names;

    public Catalogue(Collection<CardDefinition> cards) {
        this(cards, CardSource.of(List.of()), new CardCompiler(Glossary.EMPTY, SuppliedLines.NONE), IdleLines.NONE);
    }

    public Catalogue(Collection<CardDefinition> cards, CardSource data, CardCompiler compiler, IdleLines idle) {
        this(cards, data, compiler, idle, null);
    }

    /** @param advice that of the catalogue which has the real cards, if this is not it */
    private Catalogue(
            Collection<CardDefinition> cards,
            CardSource data,
            CardCompiler compiler,
            IdleLines idle,
            @Nullable Advice advice) {
        this.advice = advice == null ? new Advice(this) : advice;
        this.idle = idle;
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
    public Optional<CardDefinition> find(String given) {
        String name = realName(given);
        Optional<CardDefinition> defined = defined(name);
        if (defined.isPresent()) {
            requireNone(defined.get(), idleLines(defined.get()));
            return defined;
        }
        Optional<Reading> reading = reading(name).map(this::withIdleUnread);
        reading.filter(found -> !found.playable()).ifPresent(found -> {
            throw new UnplayableCardException(
                    found.card().name(),
                    found.unread(),
                    () -> advice(data.find(name).orElseThrow(), found));
        });
        return reading.map(Reading::card);
    }

    /** For a flavor name, a printed name or a reversible printing's, the real one; any other name as it is. */
    public String realName(String given) {
        if (compiled.containsKey(given) || defined(given).isPresent()) {
            return given;
        }
        Optional<CardData> card = data.find(given);
        if (card.isEmpty()) {
            return CardNames.single(given);
        }
        return card.get().otherNames().entrySet().stream()
                .filter(other -> normalize(other.getKey()).equals(normalize(given)))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(given);
    }

    /** As {@link #find}, but lines that do nothing or are for other text are passed over, so that old saves open. */
    public Optional<CardDefinition> findSaved(String name) {
        return defined(name).or(() -> reading(name)
                .filter(Reading::playable)
                .or(() -> data.find(name).map(compiler.lenient()::read).filter(Reading::playable))
                .map(Reading::card));
    }

    /** The same lines of DRL over a suite's cards, which may have real names and other text. None is defined whole. */
    public Catalogue over(CardSource other) {
        return new Catalogue(List.of(), other, compiler.lenient(), idle, advice);
    }

    /** How a card of the data is read. A line that DRL gives no behaviour counts as unread. */
    public Reading read(CardData card) {
        return withIdleUnread(compile(card));
    }

    /** The lines of a card that DRL defines. The labels of their abilities are their text. */
    public Reading read(CardDefinition defined) {
        List<Reading.Line> lines = new ArrayList<>();
        defined.faces().stream()
                .flatMap(face -> face.abilities().stream())
                .collect(Collectors.groupingBy(AbilityDefinition::key, LinkedHashMap::new, Collectors.toList()))
                .forEach((key, abilities) -> {
                    String text = abilities.stream()
                            .map(AbilityDefinition::text)
                            .filter(label -> !label.isEmpty())
                            .distinct()
                            .reduce((first, next) -> first + (first.endsWith(".") ? " " : ", ") + next)
                            .orElse("");
                    lines.add(new Reading.Line(key, text, abilities, "", "", false));
                });
        return new Reading(defined, lines, idleLines(defined));
    }

    /** Card data has a meld pair's back face as a card of its own, which must be playable too. */
    private Reading compile(CardData card) {
        if (card.stickerSheet()) {
            return new Reading(
                    StickerSheets.named(card.name()),
                    List.of(),
                    StickerSheets.tellsItsStickers(card.name())
                            ? List.of()
                            : List.of("which words of its name make each of its three name stickers"));
        }
        Reading reading = compiler.read(card);
        if (reading.card().layout() != CardDefinition.Layout.MELD) {
            return reading;
        }
        List<String> faults = new ArrayList<>(reading.faults());
        Meld.resultsOf(reading.card()).stream()
                .filter(name -> defined(name).isEmpty()
                        && data.find(name)
                                .map(compiler::read)
                                .filter(Reading::playable)
                                .isEmpty())
                .forEach(name -> faults.add("the back face " + name));
        return new Reading(reading.card(), reading.lines(), faults);
    }

    /** What a designer could write for each line that was not read. */
    public List<String> advice(CardData card, Reading reading) {
        return reading.lines().stream()
                .flatMap(line -> advice(card, line).stream())
                .toList();
    }

    /** Nothing for a line that was read, or whose wording is Oracle's. The first call reads all the card data. */
    public List<String> advice(CardData card, Reading.Line line) {
        return card.faces().stream()
                .filter(face -> face.name().equals(StringUtils.substringBeforeLast(line.key(), "/")))
                .filter(face ->
                        !card.published() && !line.supplied() && !line.unread().isEmpty())
                .findFirst()
                .map(face -> advice.on(face, line))
                .orElse(List.of());
    }

    /** What keeps a card that DRL defines from being played. */
    public List<String> idleLines(CardDefinition defined) {
        return idle.defined().getOrDefault(defined.name(), List.of());
    }

    private Reading withIdleUnread(Reading reading) {
        if (idle.supplied().isEmpty()) {
            return reading;
        }
        List<Reading.Line> lines = new ArrayList<>();
        for (Reading.Line line : reading.lines()) {
            String unread = idle.supplied().get(line.key());
            lines.add(unread == null ? line : new Reading.Line(line.key(), line.text(), List.of(), unread, "", true));
        }
        return new Reading(reading.card(), lines, reading.faults());
    }

    private static void requireNone(CardDefinition card, List<String> unread) {
        if (!unread.isEmpty()) {
            throw new UnplayableCardException(card.name(), unread);
        }
    }

    private Optional<Reading> reading(String name) {
        Optional<Reading> reading = Optional.ofNullable(compiled.get(name))
                .or(() -> data.find(name).map(card -> compiled.computeIfAbsent(card.name(), key -> compile(card))));
        reading.filter(found -> found.card().faces().stream()
                        .anyMatch(face -> face.name().equals(name)))
                .ifPresent(found -> compiled.putIfAbsent(name, found));
        return reading;
    }

    @Override
    public Optional<CardDefinition> printed(String name) {
        return defined(name).or(() -> reading(name).map(Reading::card).filter(card -> !StickerSheets.isSheet(card)));
    }

    /** The card if DRL defines all of it. */
    public Optional<CardDefinition> defined(String name) {
        return Optional.ofNullable(byName.get(normalize(name)));
    }

    /** Each card that DRL defines all of, in the order of their names. */
    public List<CardDefinition> defined() {
        return definedNames.stream()
                .flatMap(name -> defined(name).stream())
                .distinct()
                .toList();
    }

    public CardSource data() {
        return data;
    }

    public CardCompiler compiler() {
        return compiler;
    }

    /** The names of all cards and faces, in alphabetical order. */
    @Override
    public List<String> names() {
        List<String> all = names;
        if (all == null) {
            Set<String> sorted = new TreeSet<>(definedNames);
            sorted.addAll(data.names());
            all = List.copyOf(sorted);
            names = all;
        }
        return all;
    }

    /** A name in the form in which names are compared. */
    public static String normalize(String name) {
        return CardNames.normalize(name);
    }
}
