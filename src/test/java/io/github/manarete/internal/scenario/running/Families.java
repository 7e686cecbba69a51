package io.github.manarete.internal.scenario.running;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** The list of card families and the real card data, where they are at hand. */
final class Families {
    private Families() {}

    /** The cards of the families whose names pass the test. */
    static List<String> cards(Predicate<String> family) throws IOException {
        return Files.readAllLines(shared().resolve("families.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(cells -> family.test(cells[0]))
                .map(cells -> cells[1])
                .distinct()
                .toList();
    }

    static Runners runners() {
        return new Runners(
                new Runners.Settings(List.of(), List.of(shared().resolve("data/oracle-cards.jsonl.gz")), false));
    }

    private static Path shared() {
        String shared = System.getProperty("manarete.shared");
        assumeTrue(shared != null);
        return Path.of(shared);
    }
}
