package io.github.manarete.internal.corpus;

import java.util.List;
import java.util.function.Predicate;

/** The list of card families. */
final class Families {
    private Families() {}

    /** The cards of the families whose names pass the test. */
    static List<String> cards(Predicate<String> family) {
        return Shared.lines(Shared.path("families.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(cells -> family.test(cells[0]))
                .map(cells -> cells[1])
                .distinct()
                .toList();
    }
}
