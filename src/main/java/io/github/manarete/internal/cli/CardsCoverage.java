package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.decks.DeckFormat;
import io.github.manarete.internal.files.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code manarete cards coverage}. */
@Command(name = "coverage", description = "Count the playable cards, and rank the phrases that are not understood.")
final class CardsCoverage implements Callable<Integer> {
    /** So many words tell one unread phrase from another. */
    private static final int PHRASE_WORDS = 3;

    private final Terminal terminal;

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, or jsonl for a line a card.")
    private Format format = Format.TEXT;

    @Option(names = "--top", paramLabel = "N", description = "How many phrases to rank. Default: 25.")
    private int top = 25;

    @Parameters(
            paramLabel = "SET",
            arity = "0..1",
            description = "Only the cards of this file, with what is left to do for each.")
    private @Nullable Path set;

    private enum Format {
        TEXT,
        JSONL
    }

    private record Verdict(String name, List<String> unread, Map<String, String> legalities) {}

    CardsCoverage(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (set != null) {
            CardFile cards = CardFile.read(set);
            new SetCoverage(cards, engine.with(set).catalogue(terminal)).print(terminal, format == Format.JSONL);
            return ExitStatus.OK;
        }
        Catalogue catalogue = engine.catalogue(terminal);
        List<Verdict> verdicts = catalogue.data().all().toList().parallelStream()
                .map(card -> new Verdict(
                        card.name(),
                        catalogue.defined(card.name()).map(catalogue::idleLines).orElseGet(() -> catalogue
                                .read(card)
                                .unread()),
                        Objects.requireNonNullElse(card.legalities(), Map.of())))
                .toList();
        if (verdicts.isEmpty()) {
            throw new InputException(
                    "", "there is no card data", "Give a file with --cards, or run: manarete cards update");
        }
        if (format == Format.JSONL) {
            verdicts.forEach(verdict ->
                    terminal.print(json(verdict.name(), verdict.unread()).toString()));
            return ExitStatus.OK;
        }
        long playable =
                verdicts.stream().filter(verdict -> verdict.unread().isEmpty()).count();
        terminal.print(total(playable, verdicts.size()));
        printFormats(verdicts);
        Map<String, List<String>> blocked = new TreeMap<>();
        for (Verdict verdict : verdicts) {
            List<String> phrases = verdict.unread().stream()
                    .map(CardsCoverage::phrase)
                    .distinct()
                    .toList();
            if (phrases.size() == 1) {
                blocked.computeIfAbsent(phrases.get(0), key -> new ArrayList<>())
                        .add(verdict.name());
            }
        }
        if (!blocked.isEmpty() && top > 0) {
            terminal.print("\ncards  whose only unread text begins with");
        }
        blocked.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(Math.max(0, top))
                .forEach(entry -> terminal.print(String.format(
                        Locale.ROOT,
                        "%5d  %s  (such as %s)",
                        entry.getValue().size(),
                        entry.getKey(),
                        entry.getValue().get(0))));
        return ExitStatus.OK;
    }

    private void printFormats(List<Verdict> verdicts) {
        String heading = "\nformat         playable  of those legal\n";
        for (DeckFormat each : DeckFormat.values()) {
            List<Verdict> legal = verdicts.stream()
                    .filter(verdict -> List.of("legal", "restricted")
                            .contains(verdict.legalities().getOrDefault(each.word(), "")))
                    .toList();
            long playable =
                    legal.stream().filter(verdict -> verdict.unread().isEmpty()).count();
            if (!legal.isEmpty()) {
                // Rounded down, so that only all of them is 100%.
                double share = Math.floor(1000.0 * playable / legal.size()) / 10;
                terminal.print(heading
                        + String.format(
                                Locale.ROOT, "%-14s %,8d  %,6d  %5.1f%%", each.word(), playable, legal.size(), share));
                heading = "";
            }
        }
    }

    private static String phrase(String unread) {
        return Stream.of(unread.toLowerCase(Locale.ROOT).split(" "))
                .limit(PHRASE_WORDS)
                .collect(Collectors.joining(" "));
    }

    static String total(long playable, int all) {
        return String.format(
                Locale.ROOT, "%,d of %,d cards are playable (%.1f%%).", playable, all, 100.0 * playable / all);
    }

    static ObjectNode json(String name, List<String> unread) {
        ObjectNode line =
                JsonNodeFactory.instance.objectNode().put("name", name).put("playable", unread.isEmpty());
        unread.forEach(line.putArray("unread")::add);
        return line;
    }
}
