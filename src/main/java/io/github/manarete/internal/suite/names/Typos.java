package io.github.manarete.internal.suite.names;

import static java.util.stream.Collectors.toSet;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.game.effects.DungeonNodes.Room;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.KeywordReferences;
import io.github.manarete.internal.model.state.KnownSubtypes;
import io.github.manarete.internal.suite.model.NameUse;
import io.github.manarete.internal.suite.model.Scenario;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Refuses a name that can be nothing, wherever it stands, so that a typo never passes. */
public final class Typos {
    private static final Pattern MANA = Pattern.compile("(?i)(\\{?[WUBRGC]}?)+");
    private static final List<String> COSTS = List.of("alternative", "additional", "life");

    private final Scenario scenario;
    private final Predicate<String> isCard;
    private final List<String> keywords;
    private final List<String> subtypes;
    private final Set<String> tokens;
    private final List<String> dungeonsAndRooms = new ArrayList<>();
    private final Set<String> labels;

    /** The mentions that neither the scenario, the cards' names nor the words of the game account for. */
    private final List<NameUse> doubtful;

    /** Made for one scenario. */
    public Typos(Scenario scenario, Predicate<String> isCard, Glossary glossary) {
        this.keywords = glossary.keywordIds();
        this.subtypes = glossary.subtypes().added().stream()
                .map(KnownSubtypes.Added::name)
                .toList();
        this.tokens = glossary.terms().tokens().keySet();
        for (CardDefinition dungeon : glossary.dungeons()) {
            dungeonsAndRooms.add(dungeon.name());
            Room.among(dungeon.faces().get(0).abilities()).forEach(room -> dungeonsAndRooms.add(room.name()));
        }
        this.scenario = scenario;
        this.isCard = isCard;
        this.labels = scenario.given().entries().stream()
                .flatMap(entry -> Stream.ofNullable(entry.label()))
                .collect(toSet());
        this.doubtful =
                scenario.mentions().stream().filter(mention -> !known(mention)).toList();
    }

    /** Whether any name is in doubt until the game has been played. */
    public boolean any() {
        return !doubtful.isEmpty();
    }

    private boolean known(NameUse mention) {
        String text = mention.name().text();
        return switch (mention.kind()) {
            case OBJECT -> isObject(text);
            case REFERENCE -> among(scenario.players(), text) || isObject(text);
            case CHOICE ->
                among(scenario.players(), text)
                        || isObject(text)
                        || GameWords.QUALITIES.contains(Spelling.fold(text))
                        || MANA.matcher(text).matches()
                        || isKeyword(text);
            case QUALITY -> GameWords.QUALITIES.contains(Spelling.fold(text)) || among(subtypes, text);
            case KEYWORD -> isKeyword(text);
            case COST ->
                among(COSTS, text)
                        || isKeyword(text)
                        || Stream.of(CardType.values())
                                .anyMatch(type -> type.name().equalsIgnoreCase(text));
        };
    }

    private boolean isKeyword(String text) {
        return GameWords.isKeyword(text) || among(keywords, KeywordReferences.withoutValues(text));
    }

    private boolean isObject(String text) {
        return among(labels, text)
                || among(dungeonsAndRooms, text)
                || isCard.test(text)
                || isCard.test(ReferenceFinder.withoutToken(text))
                || isTokenName(ReferenceFinder.withoutToken(text));
    }

    private boolean isTokenName(String name) {
        return GameWords.isTokenName(name)
                || among(tokens, name)
                || Stream.of(name.split(" "))
                        .allMatch(word -> among(subtypes, word) || GameWords.SUBTYPES.contains(Spelling.fold(word)));
    }

    private static boolean among(Collection<String> words, String text) {
        return words.stream().anyMatch(word -> ReferenceFinder.same(word, text));
    }

    /**
     * Throws for the first doubtful mention that the game did not bear out either: a card may make a token with a
     * name of its own, and a designer's card may have any subtype or keyword.
     *
     * @param cards the cards that the scenario is given
     * @param seen the names, subtypes, keywords and words on offer that came up in the game
     */
    public void check(List<CardDefinition> cards, Set<String> seen, Supplier<Collection<String>> cardNames) {
        for (NameUse mention : doubtful) {
            String text = mention.name().text();
            if (!among(seen, text) && !among(seen, ReferenceFinder.withoutToken(text)) && !printedOn(cards, mention)) {
                throw unknown(mention, seen, cardNames);
            }
        }
    }

    private static boolean printedOn(List<CardDefinition> cards, NameUse mention) {
        String name = Pattern.quote(
                Fragments.plain(ReferenceFinder.withoutToken(mention.name().text())));
        Pattern naming = Pattern.compile(
                "named " + name + "(?:[.,\"]|$| (?:with|that|and|attached|for) )|creates? " + name + ", an? ");
        return cards.stream()
                .flatMap(card -> card.faces().stream())
                .flatMap(face -> face.abilities().stream())
                .anyMatch(ability ->
                        naming.matcher(Fragments.plain(ability.text())).find());
    }

    private InputException unknown(NameUse mention, Set<String> seen, Supplier<Collection<String>> cardNames) {
        String text = mention.name().text();
        List<String> near = new ArrayList<>();
        String what;
        String otherwise = "Check its spelling.";
        switch (mention.kind()) {
            case QUALITY -> {
                what = "no type, colour or state";
                near.addAll(GameWords.QUALITIES);
                near.addAll(subtypes);
            }
            case KEYWORD, COST -> {
                what = "no keyword";
                near.addAll(GameWords.KEYWORDS);
                near.addAll(keywords);
                near.addAll(mention.kind() == NameUse.Kind.COST ? COSTS : List.of());
            }
            default -> {
                what = mention.kind() == NameUse.Kind.OBJECT
                        ? "no label, card or token"
                        : "no player, label, card or token";
                otherwise = "Give a label with \"as\", put quotes around a name that has a comma, "
                        + "or add cards with --cards.";
                near.addAll(labels);
                near.addAll(mention.kind() == NameUse.Kind.OBJECT ? List.of() : scenario.players());
                near.addAll(seen);
                if (Spelling.nearest(text, near).isEmpty()) {
                    near.addAll(cardNames.get());
                    near.addAll(GameWords.QUALITIES);
                }
            }
        }
        return new InputException(
                scenario.file(),
                mention.name().line(),
                '"' + text + "\" is " + what,
                Spelling.hint(text, near, otherwise));
    }
}
