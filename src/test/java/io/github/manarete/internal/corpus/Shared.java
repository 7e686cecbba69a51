package io.github.manarete.internal.corpus;

import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.running.Runners;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** The folder of real cards, decks, games and rules that the system property {@code manarete.shared} may name. */
public final class Shared {
    private Shared() {}

    /** A path in it. Without the folder, the test that asks is skipped. */
    public static Path path(String name) {
        String folder = System.getProperty("manarete.shared", "");
        Assumptions.assumeFalse(folder.isEmpty(), "manarete.shared is not set");
        return Path.of(folder, name);
    }

    public static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The built-in rules with every real card. */
    public static Rulebook rulebook() {
        return runners().rulebook();
    }

    static Runners runners() {
        path("");
        return Loaded.RUNNERS;
    }

    private static final class Loaded {
        static final Runners RUNNERS =
                new Runners(new Runners.Settings(List.of(), List.of(path("data/oracle-cards.jsonl.gz")), true));
    }
}
