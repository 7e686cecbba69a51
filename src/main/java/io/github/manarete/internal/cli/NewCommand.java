package io.github.manarete.internal.cli;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code manarete new}. */
@Command(name = "new", description = "Write a card's first DRL file and a suite for it. Overwrites nothing.")
final class NewCommand implements Callable<Integer> {
    private static final int LONGEST_NAME = 200;

    private final Terminal terminal;

    @Parameters(paramLabel = "NAME", arity = "1..*", description = "The card's name.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--dir", paramLabel = "FOLDER", description = "Where to write them. Default: here.")
    private Path folder = Path.of("");

    @Mixin
    private EngineOptions engine = new EngineOptions();

    NewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String name = name();
        Rulebook rulebook = engine.rulebook(terminal);
        Optional<LineScaffold> lines = fromCardData(name, rulebook.catalogue());
        Scaffold scaffold =
                new Scaffold(lines.map(known -> known.reading().card().name()).orElse(name));
        Path drl = folder.resolve(scaffold.stem() + ".drl");
        Path suite = folder.resolve(scaffold.stem() + ".yaml");
        for (Path file : List.of(drl, suite)) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(
                        file.toString(), "this file exists, so nothing was written", "Move it, or use --dir.");
            }
        }
        write(drl, lines.map(known -> known.drl(new Models(rulebook))).orElseGet(scaffold::drl));
        write(suite, lines.map(known -> known.suite(scaffold.stem())).orElseGet(scaffold::suite));
        if (lines.filter(known -> known.reading().playable()).isPresent()) {
            terminal.print(scaffold.card() + " is playable already, so its DRL is the card as it plays now.");
        }
        String options = repeated("--cards", engine.cardFiles()) + repeated("--rules", engine.ruleFiles());
        terminal.print("Wrote " + drl + " and " + suite + ". Run them as you edit with:\n  manarete check "
                + argument(suite) + options + " --watch");
        return ExitStatus.OK;
    }

    private static String repeated(String option, List<Path> files) {
        return files.stream().map(file -> " " + option + " " + argument(file)).collect(Collectors.joining());
    }

    private static Optional<LineScaffold> fromCardData(String name, Catalogue catalogue) {
        return catalogue
                .data()
                .find(name)
                .filter(card -> catalogue.defined(card.name()).isEmpty())
                .map(catalogue::read)
                .filter(LineScaffold::fits)
                .map(LineScaffold::new);
    }

    private static String argument(Path path) {
        return path.toString().contains(" ") ? "\"" + path + '"' : path.toString();
    }

    private String name() {
        String name = String.join(" ", words).strip();
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || !Terminal.visible(name).equals(name)) {
            throw new InputException(
                    "",
                    "\"" + Terminal.visible(name) + "\" cannot be a card's name",
                    "Use from 1 to " + LONGEST_NAME + " characters, none of them a control character.");
        }
        return name;
    }

    private static void write(Path file, String text) {
        try {
            AtomicFiles.write(file, text);
        } catch (IOException e) {
            throw new InputException(
                    file.toString(), 0, 0, "cannot write this file", "Check the folder and its permissions.", e);
        }
    }
}
