package io.github.manarete.internal.cli;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.internal.card.Catalogue;
import io.github.manarete.internal.oracle.Gloss;
import io.github.manarete.internal.oracle.Reading;
import io.github.manarete.internal.text.InputException;
import io.github.manarete.internal.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code manarete cards show}. */
@Command(name = "show", description = "Print how each ability of a card was read.")
final class CardsShow implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Parameters(paramLabel = "NAME", arity = "1..*", description = "The name of the card, or of a face.")
    private List<String> words = new ArrayList<>();

    CardsShow(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Catalogue catalogue = engine.catalogue(terminal);
        String name = String.join(" ", words);
        Optional<CardDefinition> defined = catalogue.defined(name);
        if (defined.isPresent()) {
            List<String> idle = catalogue.idleLines(defined.get());
            terminal.print(heading(defined.get()) + (idle.isEmpty() ? "" : "not ") + "playable, defined in DRL");
            defined.get().faces().forEach(face -> face.abilities()
                    .forEach(ability ->
                            terminal.print(ability.key() + "  " + ability.text() + "\n    " + Gloss.of(ability))));
            idle.forEach(line -> terminal.print("not understood: " + line));
            return idle.isEmpty() ? ExitStatus.OK : ExitStatus.NOT_PASSED;
        }
        Reading reading = catalogue.read(catalogue
                .data()
                .find(name)
                .orElseThrow(() -> new InputException(
                        "",
                        "there is no card named \"" + name + "\"",
                        Spelling.hint(name, catalogue.names(), "Get card data with: manarete cards update"))));
        terminal.print(heading(reading.card()) + (reading.playable() ? "playable" : "not playable"));
        for (Reading.Line line : reading.lines()) {
            terminal.print(line.key() + "  " + line.text() + (line.supplied() ? "  (from DRL)" : ""));
            line.abilities().forEach(ability -> terminal.print("    " + Gloss.of(ability)));
            if (!line.unread().isEmpty()) {
                terminal.print("    not understood: " + (line.why().isEmpty() ? line.unread() : line.why()));
            }
        }
        reading.faults().forEach(fault -> terminal.print("not understood: " + fault));
        if (!reading.playable()) {
            terminal.print("Write the rest in DRL, beginning with: manarete new \""
                    + reading.card().name() + "\"");
        }
        return reading.playable() ? ExitStatus.OK : ExitStatus.NOT_PASSED;
    }

    private static String heading(CardDefinition card) {
        return card.faces().stream()
                .map(face -> (face.name() + " " + face.manaCost()).strip() + ", " + face.typeLine())
                .collect(Collectors.joining(" // ", "", ": "));
    }
}
