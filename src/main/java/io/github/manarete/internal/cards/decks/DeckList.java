package io.github.manarete.internal.cards.decks;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.UnplayableCardException;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.files.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The cards that a file lists. Immutable and safe to share between threads. */
public final class DeckList {
    /** The most cards that a list may have. */
    public static final int MOST_CARDS = 10_000;

    /** Looking for a near name among all cards takes a moment. */
    private static final int MOST_HINTS = 5;

    private static final int MOST_ADVISED = 40;

    private static final int MOST_TITLES = 100;

    /** Shorter words, such as Removal, are too often a heading that happens to be near a card's name. */
    private static final int SHORTEST_TYPO = 8;

    private static final String HOW_TO_GET_CARDS =
            "Get real cards with \"manarete cards update\" or --cards, or write one"
                    + " in DRL, beginning with \"manarete new NAME\".";

    private final String file;
    private final Catalogue catalogue;
    private final List<DeckEntry> entries = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private DeckList(String file, Catalogue catalogue) {
        this.file = file;
        this.catalogue = catalogue;
    }

    /** @throws InputException if the file cannot be read or is no deck list */
    public static DeckList read(Path file, Catalogue catalogue) {
        return parse(file.toString(), TextFiles.read(file), catalogue);
    }

    /** As {@link #read}, for a text that errors call by this name. Its format is told from what it holds. */
    public static DeckList parse(String file, String text, Catalogue catalogue) {
        DeckList list = new DeckList(file, catalogue);
        CommanderFinder commanders = new CommanderFinder(file, catalogue);
        List<DeckEntry> entries = list.entriesOf(text.replace("\uFEFF", ""), commanders);
        if (entries.stream().mapToLong(DeckEntry::count).sum() > MOST_CARDS) {
            throw new InputException(
                    file, "this list is over the limit of " + MOST_CARDS + " cards", "Check its numbers.");
        }
        list.entries.addAll(
                commanders.settled(entries.stream().filter(list::keeps).toList()));
        long other = list.count(DeckEntry.Section.OTHER);
        if (other > 0) {
            list.notes.add(other + " under headings such as maybeboard and tokens " + (other == 1 ? "is" : "are")
                    + " left out");
        }
        return list;
    }

    private List<DeckEntry> entriesOf(String text, CommanderFinder commanders) {
        String start = text.stripLeading();
        if (start.startsWith("<")) {
            return XmlDecks.read(file, start);
        } else if (start.startsWith("{")) {
            return JsonDecks.read(file, text);
        }
        return CsvDecks.of(text)
                .map(table -> table.read(file, text))
                .orElseGet(() -> new TextDecks(file, commanders, this::knows).read(text));
    }

    private boolean knows(String name) {
        return DeckCard.find(name, catalogue).isPresent();
    }

    /** A line that is taken for a title is reported, and refused if it looks like a slip of the pen. */
    private boolean keeps(DeckEntry entry) {
        if (!entry.title()) {
            return entry.count() > 0;
        }
        if (notes.size() >= MOST_TITLES) {
            throw new InputException(
                    file, entry.line(), "over " + MOST_TITLES + " lines are no cards", "Give one deck.");
        }
        String name = Spelling.fold(entry.name());
        Optional<String> meant = name.length() < SHORTEST_TYPO || knows(name)
                ? Optional.empty()
                : Stream.concat(Headings.ofOtherParts().stream(), catalogue.names().stream())
                        .filter(other -> Math.abs(other.length() - name.length()) <= 1
                                && oneSlipApart(name, Spelling.fold(other)))
                        .findFirst();
        if (meant.isPresent()) {
            throw new InputException(
                    file,
                    entry.line(),
                    "\"" + entry.name() + "\" is neither a card nor a heading",
                    "Did you mean \"" + meant.get() + "\"? If it is a title, put // before it.");
        }
        notes.add(entry.place() + "\"" + entry.name() + "\" is taken for a title, and not for a card");
        return false;
    }

    /** One letter is wrong, missing or extra, or out of its place. */
    private static boolean oneSlipApart(String one, String other) {
        int edits = new LevenshteinDistance(2).apply(one, other);
        return edits == 1
                || (edits == 2
                        && Arrays.equals(
                                one.chars().sorted().toArray(),
                                other.chars().sorted().toArray()));
    }

    /** What was passed over in reading it. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** How many cards it has besides its commanders and its sideboard. */
    public int main() {
        return count(DeckEntry.Section.MAIN);
    }

    /** How many cards it has outside the game. */
    public int sideboard() {
        return (int) DeckEntry.total(outside()) - stickerSheets().size();
    }

    /** The name of each sticker sheet that it brings. */
    List<String> stickerSheets() {
        return outside().stream()
                .filter(this::isSheet)
                .flatMap(entry -> Collections.nCopies(entry.count(), catalogue.realName(entry.name())).stream())
                .map(Catalogue::normalize)
                .toList();
    }

    private boolean isSheet(DeckEntry entry) {
        return DeckCard.find(entry.name(), catalogue)
                .filter(card -> card.data().stickerSheet())
                .isPresent();
    }

    /** Arena lists a companion in the sideboard as well. */
    private List<DeckEntry> outside() {
        List<DeckEntry> aside = DeckEntry.in(entries, DeckEntry.Section.SIDEBOARD);
        return Stream.concat(
                        aside.stream(),
                        DeckEntry.in(entries, DeckEntry.Section.COMPANION).stream()
                                .filter(entry -> aside.stream()
                                        .noneMatch(other -> other.name().equalsIgnoreCase(entry.name()))))
                .toList();
    }

    /** Their real names, in alphabetical order. */
    public List<String> commanders() {
        return cardsIn(DeckEntry.Section.COMMANDER).stream()
                .map(DeckCard::name)
                .sorted()
                .toList();
    }

    private int count(DeckEntry.Section section) {
        return (int) DeckEntry.total(DeckEntry.in(entries, section));
    }

    List<DeckCard> cardsIn(DeckEntry.Section section) {
        return DeckEntry.in(entries, section).stream()
                .flatMap(entry -> DeckCard.find(entry.name(), catalogue).stream())
                .toList();
    }

    private List<DeckEntry> inTheGame() {
        return entries.stream()
                .filter(entry ->
                        entry.section() == DeckEntry.Section.MAIN || entry.section() == DeckEntry.Section.COMMANDER)
                .toList();
    }

    /** How many it has of each card, in the game and in the whole sideboard or only as a companion. */
    Map<DeckCard, Integer> counted(DeckEntry.Section aside) {
        Map<DeckCard, Integer> counts = new TreeMap<>(Comparator.comparing(DeckCard::name));
        Stream.concat(
                        inTheGame().stream(),
                        (aside == DeckEntry.Section.SIDEBOARD ? outside() : DeckEntry.in(entries, aside)).stream())
                .filter(entry -> !isSheet(entry))
                .forEach(entry -> DeckCard.find(entry.name(), catalogue)
                        .ifPresent(card -> counts.merge(card, entry.count(), Integer::sum)));
        return counts;
    }

    /**
     * A card that cannot be played.
     *
     * @param why with its line
     * @param known whether there is a card of this name
     * @param inSideboard whether it is only there, so that the deck can be played without it
     */
    public record Unplayable(String name, String why, boolean known, boolean inSideboard) {}

    /** Each card that cannot be played, once, in the order of the list, with those of the sideboard last. */
    public List<Unplayable> unplayable() {
        Map<String, Unplayable> found = new LinkedHashMap<>();
        inTheGame().forEach(entry -> check(entry, false, found));
        outside().forEach(entry -> check(entry, true, found));
        return List.copyOf(found.values());
    }

    private void check(DeckEntry entry, boolean aside, Map<String, Unplayable> found) {
        String name = entry.name();
        if (!aside && isSheet(entry)) {
            String why = entry.place() + name + " is a sticker sheet, which only a sideboard can have";
            found.putIfAbsent(name, new Unplayable(name, why, true, false));
        }
        try {
            if (catalogue.find(name).isEmpty() && !found.containsKey(name)) {
                String hint = found.size() < MOST_HINTS ? Spelling.hint(name, catalogue.names(), "") : "";
                String why = (entry.place() + "unknown card \"" + name + "\". " + hint).strip();
                found.put(name, new Unplayable(name, why, false, aside));
            }
        } catch (UnplayableCardException e) {
            found.putIfAbsent(
                    e.card(),
                    new Unplayable(
                            e.card(),
                            entry.place() + e.getMessage() + (found.size() < MOST_ADVISED ? e.advice() : ""),
                            true,
                            aside));
        }
    }

    /** @throws InputException if it has no cards, or naming every card of the deck itself that is unknown */
    public void requireKnown() {
        refuse(card -> !card.known());
    }

    private void refuse(Predicate<Unplayable> unwanted) {
        List<String> refused = unplayable().stream()
                .filter(card -> !card.inSideboard() && unwanted.test(card))
                .map(Unplayable::why)
                .toList();
        if (!refused.isEmpty()) {
            throw new InputException(
                    file,
                    refused.size() + (refused.size() == 1 ? " card" : " cards") + " of this deck cannot be played:\n  "
                            + String.join("\n  ", refused),
                    HOW_TO_GET_CARDS);
        }
        if (main() == 0) {
            throw new InputException(file, "this deck has no cards", "List them one to a line, like: 4 Lightning Bolt");
        }
    }

    /**
     * The deck, in alphabetical order, so that the order of a list makes no difference to a game.
     *
     * @throws InputException naming every card that is unknown or cannot be played, or if there are no cards
     */
    public Position.Deck deck(String player) {
        refuse(card -> true);
        return new Position.Deck(
                player,
                definitions(DeckEntry.in(entries, DeckEntry.Section.MAIN)),
                definitions(DeckEntry.in(entries, DeckEntry.Section.COMMANDER)),
                definitions(outside().stream().filter(this::playable).toList()));
    }

    /** What {@link #deck} passes over: the {@link #notes}, and the cards of the sideboard that cannot be played. */
    public List<String> leftOut() {
        List<String> names = unplayable().stream()
                .filter(Unplayable::inSideboard)
                .map(Unplayable::name)
                .toList();
        return names.isEmpty()
                ? notes()
                : Stream.concat(
                                notes.stream(),
                                Stream.of("left out of the sideboard, as unknown or unplayable: "
                                        + String.join("; ", names)))
                        .toList();
    }

    private boolean playable(DeckEntry entry) {
        try {
            return catalogue.find(entry.name()).isPresent();
        } catch (UnplayableCardException e) {
            return false;
        }
    }

    private List<CardDefinition> definitions(List<DeckEntry> listed) {
        return listed.stream()
                .flatMap(entry ->
                        Collections.nCopies(
                                entry.count(), catalogue.find(entry.name()).orElseThrow())
                                .stream())
                .sorted(Comparator.comparing(CardDefinition::name))
                .toList();
    }
}
