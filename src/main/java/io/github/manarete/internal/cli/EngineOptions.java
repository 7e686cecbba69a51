package io.github.manarete.internal.cli;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.running.Runners;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that plays suites. */
final class EngineOptions {
    @Option(names = "--rules", paramLabel = "PATH", description = "Load this DRL file or folder as well, and trust it.")
    private List<Path> rules = new ArrayList<>();

    @Option(names = "--no-rules", description = "Do not load the DRL that suites name.")
    private boolean noRules;

    @Option(names = "--cards", paramLabel = "FILE", description = "Add the cards in this data file or custom set.")
    private List<Path> cards = new ArrayList<>();

    @Option(
            names = {"-v", "--verbose"},
            description = "Log each rule that fires to standard error.")
    private boolean verbose;

    boolean verbose() {
        return verbose;
    }

    /** Adds a file of cards on top of the others. */
    EngineOptions with(Path file) {
        cards.remove(file);
        cards.add(file);
        return this;
    }

    /** Sets up logging, and returns the runners that these options describe. */
    Runners open(Terminal terminal) {
        return open(terminal, false);
    }

    Runners open(Terminal terminal, boolean strict) {
        if (verbose) {
            Logging.verbose(terminal);
        }
        return new Runners(new Runners.Settings(rules, cards, !noRules, strict));
    }

    /** The cards that these options describe. */
    Catalogue catalogue(Terminal terminal) {
        return rulebook(terminal).catalogue();
    }

    /** The rules and cards that these options describe. */
    Rulebook rulebook(Terminal terminal) {
        Runners runners = open(terminal);
        Rulebook rulebook = runners.rulebook();
        runners.takeNotices().forEach(terminal::warn);
        return rulebook;
    }

    List<Path> ruleFiles() {
        return List.copyOf(rules);
    }

    List<Path> cardFiles() {
        return List.copyOf(cards);
    }
}
