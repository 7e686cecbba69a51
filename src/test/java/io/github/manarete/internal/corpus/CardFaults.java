package io.github.manarete.internal.corpus;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.model.check.Checks;
import io.github.manarete.internal.model.check.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the checker's faults of the playable real cards, by kind, to the file that its argument names. */
public final class CardFaults {
    private CardFaults() {}

    public static void main(String[] arguments) throws IOException {
        Catalogue catalogue = Shared.rulebook().catalogue();
        List<Reading> readings = catalogue.data().all().toList().parallelStream()
                .map(catalogue.compiler()::read)
                .filter(Reading::playable)
                .toList();
        long began = System.nanoTime();
        List<String> rows = readings.stream()
                .flatMap(reading -> Checks.of(reading.card()).stream().map(fault -> row(fault, reading)))
                .sorted()
                .toList();
        System.out.printf(
                "%d faults in %d cards, found in %d ms%n",
                rows.size(), readings.size(), (System.nanoTime() - began) / 1_000_000);
        Files.write(Path.of(arguments[0]), rows);
    }

    /** The kind, the key, the message, the text and what it compiles to, between tabs. */
    private static String row(Fault fault, Reading reading) {
        return String.join(
                "\t",
                fault.kind().name(),
                fault.ability(),
                fault.message(),
                reading.lines().stream()
                        .filter(line -> line.key().equals(fault.ability()))
                        .map(line -> line.text().replace('\n', ' ') + "\t"
                                + line.abilities().stream().map(Records::of).collect(Collectors.joining(" + ")))
                        .collect(Collectors.joining(" ")));
    }
}
