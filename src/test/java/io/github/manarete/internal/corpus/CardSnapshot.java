package io.github.manarete.internal.corpus;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes what each line of each real card compiles to, to be compared before and after a change. Its arguments are the
 * file to write and, if only some cards are wanted, a regular expression for their names or text.
 */
public final class CardSnapshot {
    private static final Pattern VARIABLE = Pattern.compile("(X of )?note \\d+\\.\\d+( before)?|#\\d+");

    private CardSnapshot() {}

    public static void main(String[] arguments) throws IOException {
        Catalogue catalogue = Shared.rulebook().catalogue();
        Pattern wanted = Pattern.compile(arguments.length > 1 ? arguments[1] : "");
        List<CardData> cards = catalogue
                .data()
                .all()
                .filter(card -> card.faces().stream()
                        .anyMatch(face -> wanted.matcher(face.name() + "\n" + face.oracleText())
                                .find()))
                .toList();
        Files.write(
                Path.of(arguments[0]),
                cards.parallelStream()
                        .flatMap(card -> rows(catalogue.compiler().read(card)))
                        .sorted()
                        .toList());
    }

    /** A key, whether the card is playable, the text, and what it compiles to, between tabs. */
    private static Stream<String> rows(Reading reading) {
        String status = reading.playable() ? "playable" : "refused";
        return reading.lines().stream()
                .map(line -> String.join("\t", line.key(), status, line.text(), compiled(line, reading)));
    }

    private static String compiled(Reading.Line line, Reading reading) {
        if (!line.unread().isEmpty()) {
            return "unread " + line.why();
        }
        String records = line.abilities().stream().map(Records::of).collect(Collectors.joining(" + "));
        List<String> names = new ArrayList<>();
        String numbered = VARIABLE.matcher(records).replaceAll(name -> {
            if (!names.contains(name.group())) {
                names.add(name.group());
            }
            return "#" + (names.indexOf(name.group()) + 1);
        });
        return reading.faults().isEmpty() ? numbered : numbered + " but " + reading.faults();
    }
}
