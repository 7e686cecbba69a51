package io.github.manarete.internal.cards.decks;

import io.github.manarete.internal.files.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the text lists of Arena, MTGO, Moxfield and Archidekt, and those that people type. */
final class TextDecks {
    private static final int MOST_LINES = 25_000;
    private static final int LONGEST_LINE = 1_000;
    private static final int LARGEST_SIDEBOARD = 15;
    private static final long CONSTRUCTED_DECK = 60;
    private static final Set<Long> USUAL_SIZES = Set.of(30L, 40L, CONSTRUCTED_DECK, (long) DeckList.COMMANDER_DECK);

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\u200b]+");
    private static final Pattern COMMENT = Pattern.compile("(?:#|//|;|--|==).*");
    private static final Pattern HEADING = Pattern.compile("(?:\\d+ )?([a-z ]+?)(?: \\d+)?(?: cards)?");
    private static final Pattern BULLET = Pattern.compile("^[-*•] ");
    private static final Pattern COUNT_FIRST =
            Pattern.compile("(?i)[x×]?(-?\\d+(?:\\.\\d+)?)(?: ?[x×] |×| ?[,;] ?| )(.+)");
    private static final Pattern COUNT_LAST = Pattern.compile("(?i)(.+) [x×] ?(\\d+)");
    private static final Pattern SIDEBOARD_MARK = Pattern.compile("(?i)^SB: ?");
    private static final Pattern CATEGORIES = Pattern.compile("\\[([^\\[\\]]*)]");
    /** Tags and comments, categories, labels, finishes, and then the set and collector number. */
    private static final List<Pattern> DECORATIONS = Stream.of(
                    "\\^[^^]*\\^",
                    " #.*",
                    CATEGORIES.pattern(),
                    "<[^<>]*>",
                    "\\*\\w{1,4}\\*",
                    " \\(\\w{0,8}\\)(?: \\S+)? *$")
            .map(Pattern::compile)
            .toList();

    private final String file;
    private final List<Block> blocks = new ArrayList<>();
    private DeckEntry.Section section = DeckEntry.Section.MAIN;
    private boolean headed;
    private boolean parted = true;

    /** Lines with no blank line or heading between them. */
    private record Block(boolean headed, List<DeckEntry> entries) {}

    TextDecks(String file) {
        this.file = file;
    }

    List<DeckEntry> read(String text) {
        if (text.lines().skip(MOST_LINES).findAny().isPresent()) {
            throw new InputException(file, "this list is over the limit of " + MOST_LINES + " lines", "Give one deck.");
        }
        List<String> lines = text.lines()
                .map(line -> SPACES.matcher(line).replaceAll(" ").strip())
                .toList();
        boolean counted =
                lines.stream().anyMatch(line -> COUNT_FIRST.matcher(line).matches());
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (line.length() > LONGEST_LINE) {
                throw new InputException(
                        file, index + 1, "this line is too long for a deck list", "List one card to a line.");
            }
            DeckEntry.Section named = heading(line);
            if (named != null) {
                section = named;
                headed = true;
                parted = true;
            } else if (line.isEmpty()) {
                parted = true;
            } else if (!COMMENT.matcher(line).matches()) {
                boolean standsAlone = index + 1 < lines.size()
                        && (lines.get(index + 1).isEmpty() || heading(lines.get(index + 1)) != null);
                add(index + 1, BULLET.matcher(line).replaceFirst(""), counted, standsAlone);
            }
        }
        return arranged();
    }

    private static DeckEntry.@Nullable Section heading(String line) {
        Matcher words = HEADING.matcher(
                line.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]+", " ").strip());
        return switch (words.matches() ? words.group(1) : "") {
            case "deck",
                    "main",
                    "main deck",
                    "maindeck",
                    "mainboard",
                    "main board",
                    "decklist",
                    "deck list",
                    "creature",
                    "creatures",
                    "land",
                    "lands",
                    "spells",
                    "other spells",
                    "instant",
                    "instants",
                    "sorcery",
                    "sorceries",
                    "artifact",
                    "artifacts",
                    "enchantment",
                    "enchantments",
                    "planeswalker",
                    "planeswalkers",
                    "battle",
                    "battles" -> DeckEntry.Section.MAIN;
            case "commander", "commanders" -> DeckEntry.Section.COMMANDER;
            case "sideboard", "side board", "side", "sb" -> DeckEntry.Section.SIDEBOARD;
            case "about",
                    "companion",
                    "maybeboard",
                    "considering",
                    "tokens",
                    "tokens extras",
                    "stickers",
                    "attractions" -> DeckEntry.Section.OTHER;
            default -> null;
        };
    }

    private void add(int number, String line, boolean counted, boolean standsAlone) {
        String rest = SIDEBOARD_MARK.matcher(line).replaceFirst("");
        Matcher first = COUNT_FIRST.matcher(rest);
        Matcher last = COUNT_LAST.matcher(rest);
        boolean bare = !first.matches() && !last.matches();
        boolean mayBeHeading = bare
                && counted
                && (parted || DeckEntry.total(blocks.get(blocks.size() - 1).entries()) == 0);
        if (mayBeHeading && blocks.isEmpty() && !headed && standsAlone) {
            // A title, even if it is also the name of a card.
            return;
        }
        if (parted) {
            begin(mayBeHeading);
        }
        int count = bare ? 1 : DeckEntry.count(file, number, first.matches() ? first.group(1) : last.group(2));
        String written = bare ? rest : first.matches() ? first.group(2) : last.group(1);
        DeckEntry.Section where = rest.equals(line) ? marked(written) : DeckEntry.Section.SIDEBOARD;
        blocks.get(blocks.size() - 1).entries().add(new DeckEntry(number, count, name(written), where, mayBeHeading));
    }

    /** A short section, such as the commander's, ends at a blank line. */
    private void begin(boolean mayBeHeading) {
        if (!headed
                && (section == DeckEntry.Section.COMMANDER
                        || (mayBeHeading && section != DeckEntry.Section.MAIN)
                        || (section == DeckEntry.Section.OTHER && blocks.size() == 1))) {
            section = DeckEntry.Section.MAIN;
        }
        blocks.add(new Block(headed || (mayBeHeading && !blocks.isEmpty()), new ArrayList<>()));
        headed = false;
        parted = false;
    }

    /** The section that an entry's own marks put it in. Of Archidekt's categories, the first counts. */
    private DeckEntry.Section marked(String written) {
        String lower = written.toLowerCase(Locale.ROOT);
        Matcher categories = CATEGORIES.matcher(lower);
        String first = categories.find() ? categories.group(1).split(",", -1)[0] : "";
        if (lower.contains("*cmdr*")) {
            return DeckEntry.Section.COMMANDER;
        }
        DeckEntry.Section named = heading(first.replaceAll("\\{.*", ""));
        if (named != DeckEntry.Section.SIDEBOARD && first.contains("{nodeck}")) {
            return DeckEntry.Section.OTHER;
        }
        return named == null
                        || named == DeckEntry.Section.MAIN
                        || (named == DeckEntry.Section.OTHER && !first.startsWith("maybeboard"))
                ? section
                : named;
    }

    private static String name(String written) {
        String name = written;
        for (Pattern decoration : DECORATIONS) {
            name = decoration.matcher(name).replaceAll("");
        }
        return name.strip().replaceAll("^[\"“]([^\"“”]*)[\"”]$", "$1");
    }

    /** A blank line may set off the commanders or the sideboard, or mean nothing; the numbers of cards tell which. */
    private List<DeckEntry> arranged() {
        List<DeckEntry> all =
                blocks.stream().flatMap(block -> block.entries().stream()).toList();
        if (blocks.size() < 2 || all.stream().anyMatch(entry -> entry.section() == DeckEntry.Section.COMMANDER)) {
            return all;
        }
        long main = DeckEntry.total(all.stream()
                .filter(entry -> entry.section() == DeckEntry.Section.MAIN)
                .toList());
        Block last = blocks.get(blocks.size() - 1);
        boolean lastIsMain = last.entries().get(0).section() == DeckEntry.Section.MAIN;
        long inLast = DeckEntry.total(last.entries());
        boolean spacedOut = blocks.size() > LARGEST_SIDEBOARD;
        if (!spacedOut
                && !last.headed()
                && inLast <= DeckList.MOST_COMMANDERS
                && main + (lastIsMain ? 0 : inLast) == DeckList.COMMANDER_DECK) {
            return moved(all, all.size() - last.entries().size(), all.size(), DeckEntry.Section.COMMANDER);
        }
        Block first = blocks.get(0);
        if (!spacedOut
                && !first.headed()
                && DeckEntry.total(first.entries()) <= DeckList.MOST_COMMANDERS
                && main == DeckList.COMMANDER_DECK) {
            return moved(all, 0, first.entries().size(), DeckEntry.Section.COMMANDER);
        }
        return main < DeckEntry.total(all) || USUAL_SIZES.contains(main) ? all : withSideboard(all);
    }

    private List<DeckEntry> withSideboard(List<DeckEntry> all) {
        int from = all.size();
        for (int place = blocks.size() - 1; place > 0 && !blocks.get(place).headed(); place--) {
            from -= blocks.get(place).entries().size();
            if (DeckEntry.total(all.subList(from, all.size())) > LARGEST_SIDEBOARD) {
                break;
            }
            if (blocks.size() == 2 || DeckEntry.total(all.subList(0, from)) == CONSTRUCTED_DECK) {
                return moved(all, from, all.size(), DeckEntry.Section.SIDEBOARD);
            }
        }
        return all;
    }

    private static List<DeckEntry> moved(List<DeckEntry> all, int from, int to, DeckEntry.Section section) {
        return IntStream.range(0, all.size())
                .mapToObj(place -> place >= from && place < to ? all.get(place).in(section) : all.get(place))
                .toList();
    }
}
