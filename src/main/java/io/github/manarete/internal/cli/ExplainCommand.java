package io.github.manarete.internal.cli;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.checking.Check;
import io.github.manarete.internal.suite.checking.ScenarioFilter;
import io.github.manarete.internal.suite.checking.Shard;
import io.github.manarete.internal.suite.explaining.Transcript;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code manarete explain}. */
@Command(
        name = "explain",
        description = "Tell scenarios as a judge would, or list every way in which they can end.",
        sortOptions = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:all was told, and no scenario failed",
            "1:a scenario did not pass, or has more paths than --paths",
            "2:the command line or a whole file could not be used"
        })
final class ExplainCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Suite files, and folders of them.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--name", paramLabel = "TEXT", description = "Only scenarios whose name contains this.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", description = "Only scenarios that have this tag.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "--outcomes", description = "Try every answer that is left open, and list the end states.")
    private boolean outcomes;

    @Option(
            names = "--paths",
            paramLabel = "N",
            description = "With --outcomes, stop after this many. Default: ${DEFAULT-VALUE}.")
    private int mostPaths = SuiteRunner.MOST_PATHS;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default) or jsonl.",
            completionCandidates = Formats.class)
    private Format format = Format.TEXT;

    @Mixin
    private EngineOptions engine = new EngineOptions();

    private enum Format {
        TEXT,
        JSONL
    }

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (mostPaths < 1) {
            throw new InputException("", "--paths " + mostPaths + " is out of range", "Use 1 or more.");
        }
        ExplanationWriter telling =
                format == Format.JSONL ? new JsonExplanation(terminal) : new TextExplanation(terminal);
        // On one thread scenarios are played in order, so each can be told as soon as it is over.
        Check check = new Check(
                engine.open(terminal),
                new ScenarioFilter(names, tags, Shard.WHOLE),
                1,
                List.of(new Diagnostics(terminal, false)),
                (runner, item) -> outcomes ? listOutcomes(runner, item, telling) : tell(runner, item, telling));
        return ExitStatus.of(check.run(paths));
    }

    private static ScenarioResult tell(SuiteRunner runner, Suite.Item item, ExplanationWriter telling) {
        Transcript transcript = new Transcript(runner.rulebook().rules());
        ScenarioResult result = runner.play(item, transcript);
        telling.transcript(result, transcript);
        return result;
    }

    private ScenarioResult listOutcomes(SuiteRunner runner, Suite.Item item, ExplanationWriter telling) {
        ScenarioResult result = runner.explore(item, mostPaths, telling::endings);
        if (result.outcome() != Outcome.PASSED) {
            terminal.warn(result.message());
        }
        return result;
    }

    private static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Format.values())
                    .map(each -> each.name().toLowerCase(Locale.ROOT))
                    .iterator();
        }
    }
}
