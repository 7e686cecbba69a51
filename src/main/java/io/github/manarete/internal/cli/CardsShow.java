package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.drl.CardDrl;
import io.github.manarete.internal.cards.print.Readings;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code manarete cards show}. */
@Command(name = "show", description = "Print in plain English what each line of a card will do.")
final class CardsShow implements Callable<Integer> {
    private final Terminal terminal;

    /** The rules that match each ability key, as a reading names them. */
    private final Map<String, List<String>> rules = new HashMap<>();

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Parameters(paramLabel = "NAME", arity = "0..*", description = "The name of the card, or of a face.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--all", description = "Every card of the card data and of DRL, in place of a name.")
    private boolean all;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, or jsonl for a line a card.")
    private Layout format = Layout.TEXT;

    @Option(names = "--drl", description = "Print DRL that defines the card, to copy and change.")
    private boolean drl;

    private enum Layout {
        TEXT,
        JSONL
    }

    /**
     * @param defined whether DRL defines all of it
     * @param advice what to write for a line that was not read
     */
    private record Shown(
            Reading read, Map<String, String> readings, boolean defined, Function<Reading.Line, List<String>> advice) {
        String reading(Reading.Line line) {
            return line.unread().isEmpty() ? readings.getOrDefault(line.key(), "Has no effect on a game.") : "";
        }
    }

    CardsShow(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (all != words.isEmpty()) {
            throw new InputException(
                    "", "give either the name of a card or --all", "For example: manarete cards show Forest");
        }
        Rulebook rulebook = engine.rulebook(terminal);
        for (RuleInfo rule : rulebook.rules().rules()) {
            rule.keys().stream().map(RuleInfo.AbilityKey::key).distinct().forEach(key -> rules.computeIfAbsent(
                            key, none -> new ArrayList<>())
                    .add("\"" + rule.name() + "\" (" + rule.file() + ":" + rule.line() + ")"));
        }
        Catalogue catalogue = rulebook.catalogue();
        if (all) {
            Stream<Shown> compiled = catalogue.data().all().toList().parallelStream()
                    .filter(card -> catalogue.defined(card.name()).isEmpty())
                    .map(card -> compiled(card, catalogue));
            List<Shown> cards = Stream.concat(
                            compiled, catalogue.defined().stream().map(card -> defined(card, catalogue)))
                    .sorted(Comparator.comparing(card -> card.read().card().name()))
                    .toList();
            if (drl) {
                printDrl(cards.stream().map(Shown::read).filter(Reading::playable), rulebook);
            } else {
                cards.forEach(this::print);
            }
            return ExitStatus.OK;
        }
        String name = catalogue.realName(String.join(" ", words));
        Shown card = catalogue
                .defined(name)
                .map(found -> defined(found, catalogue))
                .or(() -> catalogue.data().find(name).map(found -> compiled(found, catalogue)))
                .orElseThrow(() -> new InputException(
                        "",
                        "there is no card named \"" + name + "\"",
                        Spelling.hint(name, catalogue.names(), "Get card data with: manarete cards update")));
        if (!drl) {
            print(card);
        } else if (card.read().playable()) {
            printDrl(Stream.of(card.read()), rulebook);
        } else {
            // Part of a card would load and play wrongly.
            text(card).lines().forEach(terminal::warn);
        }
        return card.read().playable() ? ExitStatus.OK : ExitStatus.NOT_PASSED;
    }

    private Shown compiled(CardData card, Catalogue catalogue) {
        return shown(catalogue.read(card), false, line -> all ? List.of() : catalogue.advice(card, line));
    }

    private Shown defined(CardDefinition card, Catalogue catalogue) {
        return shown(catalogue.read(card), true, line -> List.of());
    }

    private Shown shown(Reading read, boolean defined, Function<Reading.Line, List<String>> advice) {
        return new Shown(read, Readings.of(read.card(), key -> rules.getOrDefault(key, List.of())), defined, advice);
    }

    private void print(Shown card) {
        terminal.print(format == Layout.JSONL ? json(card) : text(card));
    }

    private void printDrl(Stream<Reading> cards, Rulebook rulebook) {
        CardDrl writer = new CardDrl(
                rulebook.catalogue().compiler().glossary(), rulebook.rules().rules());
        cards.forEach(card -> {
            String file = writer.file(card);
            terminal.print(
                    format == Layout.JSONL
                            ? JsonNodeFactory.instance
                                    .objectNode()
                                    .put("name", card.card().name())
                                    .put("drl", file)
                                    .toString()
                            : all ? file : file.stripTrailing());
        });
    }

    private static String json(Shown card) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("name", card.read().card().name())
                .put("playable", card.read().playable());
        ArrayNode lines = json.putArray("lines");
        for (Reading.Line line : card.read().lines()) {
            ObjectNode entry = lines.addObject()
                    .put("key", line.key())
                    .put("text", line.text())
                    .put("reading", card.reading(line));
            if (!line.unread().isEmpty()) {
                entry.put("unread", line.unread());
            }
            if (!line.wording().equals(line.text())) {
                entry.put("read_as", line.wording());
            }
            card.advice().apply(line).forEach(sentence -> entry.withArrayProperty("advice")
                    .add(sentence));
        }
        return json.toString();
    }

    private String text(Shown card) {
        Reading read = card.read();
        List<String> text = new ArrayList<>();
        text.add(heading(read.card())
                + (read.playable() ? "playable" : "not playable")
                + (card.defined() ? ", defined in DRL" : ""));
        for (Reading.Line line : read.lines()) {
            text.add((line.key() + "  " + line.text()).strip() + (line.supplied() ? "  (from DRL)" : ""));
            if (!line.wording().equals(line.text())) {
                text.add("    read as: " + line.wording());
            }
            text.add(
                    line.unread().isEmpty()
                            ? card.reading(line).indent(4).stripTrailing()
                            : "    not understood: " + (line.why().isEmpty() ? line.unread() : line.why()));
            card.advice().apply(line).forEach(sentence -> text.add("    " + sentence));
        }
        read.faults().forEach(fault -> text.add("not understood: " + fault));
        if (!read.playable() && !card.defined() && !all) {
            text.add("Write the rest in DRL, beginning with: manarete new \""
                    + read.card().name() + "\"");
        }
        return String.join("\n", text);
    }

    private static String heading(CardDefinition card) {
        return card.faces().stream()
                .map(face -> (face.name() + " " + face.manaCost()).strip() + ", " + face.typeLine())
                .collect(Collectors.joining(" // ", "", ": "));
    }
}
