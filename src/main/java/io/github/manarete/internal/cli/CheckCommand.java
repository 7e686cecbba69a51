package io.github.manarete.internal.cli;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.checking.Check;
import io.github.manarete.internal.suite.checking.CheckListener;
import io.github.manarete.internal.suite.checking.Coverage;
import io.github.manarete.internal.suite.checking.ResultCounts;
import io.github.manarete.internal.suite.checking.ScenarioFilter;
import io.github.manarete.internal.suite.checking.Shard;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code manarete check}. */
@Command(
        name = "check",
        description = "Run suites of scenarios and say which hold.",
        sortOptions = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:every scenario passed",
            "1:some scenario did not",
            "2:the command line or a whole file could not be used, or output not written"
        })
final class CheckCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 1024;

    private final Terminal terminal;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Suite files, and folders of them.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), jsonl or junit.",
            completionCandidates = Formats.class)
    private Format format = Format.TEXT;

    @Option(names = "--name", paramLabel = "TEXT", description = "Run only scenarios whose name contains this.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", description = "Run only scenarios that have this tag.")
    private List<String> tags = new ArrayList<>();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = ShardConverter.class,
            description = "Run only part I of N, counted from 1.")
    private Shard shard = Shard.WHOLE;

    @Option(names = "--threads", paramLabel = "N", description = "Run this many at once. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--watch", description = "Run again whenever a suite, any DRL or the card data changes.")
    private boolean watch;

    @Option(names = "--report", paramLabel = "DIR", description = "Write the results and each game to DIR/index.html.")
    private @Nullable Path reportFolder;

    @Option(names = "--coverage", description = "List the rules that no scenario fired, and the rule numbers covered.")
    private boolean wantsCoverage;

    @Option(names = "--strict", description = "Make a scenario with a warning an error.")
    private boolean strict;

    @Mixin
    private EngineOptions engine = new EngineOptions();

    private enum Format {
        TEXT,
        JSONL,
        JUNIT
    }

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new InputException("", "--threads " + threads + " is out of range", "Use 1 to " + MAX_THREADS + ".");
        }
        Runners runners = engine.open(terminal, strict);
        if (!watch) {
            return check(runners);
        }
        return new Watch(terminal, paths, runners).repeat(() -> check(runners));
    }

    private int check(Runners runners) {
        ScenarioFilter selection = new ScenarioFilter(names, tags, shard);
        List<CheckListener> listeners = new ArrayList<>(listeners());
        Coverage coverage = new Coverage();
        BiFunction<SuiteRunner, Suite.Item, ScenarioResult> playing = wantsCoverage ? coverage::play : SuiteRunner::run;
        if (reportFolder != null) {
            HtmlReport report = new HtmlReport(reportFolder, terminal);
            listeners.add(report);
            playing = wantsCoverage ? coverage.before(report::play) : report::play;
        }
        // The firings of two games at once could not be told apart.
        ResultCounts totals =
                new Check(runners, selection, engine.verbose() ? 1 : threads, listeners, playing).run(paths);
        if (wantsCoverage && totals.scenarios() > 0) {
            CoverageText.lines(coverage).forEach(format == Format.TEXT ? terminal::print : terminal::warn);
        }
        return ExitStatus.of(totals);
    }

    private List<CheckListener> listeners() {
        CheckListener results =
                switch (format) {
                    case TEXT -> new TextResults(terminal);
                    case JSONL -> new JsonResults(terminal.out());
                    case JUNIT -> new XmlResults(terminal.out());
                };
        boolean progress = terminal.interactive() && format != Format.JSONL && !engine.verbose();
        return List.of(new Diagnostics(terminal, progress), results);
    }

    private static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Format.values())
                    .map(each -> each.name().toLowerCase(Locale.ROOT))
                    .iterator();
        }
    }

    private static final class ShardConverter implements ITypeConverter<Shard> {
        @Override
        public Shard convert(String text) {
            try {
                return Shard.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException("'" + text + "': " + e.getMessage());
            }
        }
    }
}
