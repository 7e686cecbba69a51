package io.github.manarete.internal.cli;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.host.simulation.GameLog;
import io.github.manarete.internal.host.simulation.GameResult;
import io.github.manarete.internal.host.simulation.Simulation;
import io.github.manarete.internal.host.simulation.Standings;
import io.github.manarete.internal.host.simulation.Strategy;
import io.github.manarete.internal.suite.checking.Shard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code manarete simulate}. */
@Command(
        name = "simulate",
        description = "Play whole games between decks, and give their win rates.",
        sortOptions = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:every game was played",
            "1:the engine failed in some game",
            "2:the command line or a file could not be used"
        })
final class SimulateCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 1024;

    private final Terminal terminal;

    @Parameters(
            paramLabel = "DECK",
            arity = "1..*",
            description = "A deck list for each of 2 to 6 seats, in turn order. With --merge, the results of shards.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--players",
            paramLabel = "NAME",
            split = ",",
            description = "Who plays each seat, or all of them: random (the default) or sensible.")
    private List<String> players = new ArrayList<>();

    @Option(
            names = "--gauntlet",
            paramLabel = "FOLDER",
            description = "Play one deck against each deck in this folder.")
    private @Nullable Path gauntlet;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games, against each deck of a gauntlet. Default: ${DEFAULT-VALUE}.")
    private long games = 100;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The same seed gives the same games. Default: ${DEFAULT-VALUE}.")
    private long seed;

    @Option(names = "--threads", paramLabel = "T", description = "Play this many at once. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--shard", paramLabel = "I/N", description = "Play only part I of N, counted from 1.")
    private String shard = "1/1";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json (the summary) or jsonl (each game).")
    private Format format = Format.TEXT;

    @Option(
            names = "--report",
            paramLabel = "DIR",
            description = "Write DIR/index.html, with charts and games to step through.")
    private @Nullable Path report;

    @Option(names = "--merge", description = "Play nothing, but add up what shards wrote with --format json.")
    private boolean merge;

    @Option(names = "--invariants", description = "Check the engine's invariants after every decision.")
    private boolean invariants;

    @Option(
            names = "--replay",
            paramLabel = "GAME",
            description = "Play only the game with this number, and log it to standard error.")
    private @Nullable Long replay;

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Spec
    private @Nullable CommandSpec spec;

    private enum Format {
        TEXT,
        JSON,
        JSONL
    }

    SimulateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        SimulationReport page = report == null ? null : new SimulationReport(report, terminal);
        Standings standings = merge ? merged() : played(page);
        if (format == Format.JSON) {
            terminal.out().println(StandingsFiles.json(standings));
        }
        if (page != null) {
            page.write(standings);
        }
        return standings.total().errors() > 0 ? ExitStatus.NOT_PASSED : ExitStatus.OK;
    }

    private Standings played(@Nullable SimulationReport page) {
        Shard part = checkedOptions();
        List<Strategy> seats = strategies(gauntlet == null ? files.size() : 2);
        Rulebook rulebook = engine.rulebook(terminal);
        Lineup lineup = gauntlet == null
                ? Lineup.of(files, rulebook.catalogue(), terminal)
                : Lineup.gauntlet(files.get(0), gauntlet, rulebook.catalogue(), terminal);
        Simulation simulation = new Simulation(rulebook, lineup::decks, seats, seed, invariants);
        long all = games * lineup.tables().size();
        Standings empty = new Standings(
                Standings.VERSION,
                seed,
                all,
                part.of(),
                replay == null ? List.of(part.number()) : List.of(),
                gauntlet != null,
                lineup.leftOut(),
                lineup.matchups(seats));
        long count = replay == null ? (all + part.of() - part.number()) / part.of() : 1;
        GameResults results = new GameResults(terminal, format == Format.JSONL, empty, count, replaying());
        Consumer<GameResult> told = results::add;
        told = page == null ? told : told.andThen(page::note);
        if (replay == null) {
            // The firings of two games at once could not be told apart.
            simulation.play(
                    LongStream.rangeClosed(1, all).filter(game -> part.has(game - 1)),
                    engine.verbose() ? 1 : threads,
                    told);
        } else {
            told.accept(simulation.play(replay, new GameLog(terminal::warn)));
        }
        Standings standings = results.finish();
        if (format == Format.TEXT) {
            new StandingsText(terminal).print(standings, results.speed());
        }
        if (page != null) {
            page.retell(simulation, standings);
        }
        return standings;
    }

    private Standings merged() {
        for (String option :
                List.of("--players", "--gauntlet", "--games", "--seed", "--shard", "--replay", "--invariants")) {
            if (spec != null && spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new InputException(
                        "", "--merge plays no games, so it takes no " + option, "Give that to each shard.");
            }
        }
        if (format == Format.JSONL) {
            throw new InputException("", "--merge gives a summary, not a line a game", "Use --format json or text.");
        }
        Standings standings = StandingsFiles.merged(files);
        if (format == Format.TEXT) {
            new StandingsText(terminal)
                    .print(standings, StandingsText.games(standings.total().games()));
        } else {
            standings.caveats().forEach(terminal::warn);
        }
        return standings;
    }

    private List<Strategy> strategies(int seats) {
        List<Strategy> named = new ArrayList<>();
        for (String name : players) {
            try {
                named.add(Strategy.named(name));
            } catch (IllegalArgumentException e) {
                String hint = Spelling.hint(name, Strategy.words(), "Write it like --players sensible,random.");
                throw new InputException("", 0, 0, "--players: " + e.getMessage(), hint, e);
            }
        }
        if (named.size() > 1 && named.size() != seats) {
            throw new InputException(
                    "",
                    "--players names " + named.size() + " players for " + seats + " seats",
                    "Name one for each seat, or one for all.");
        }
        return named.size() == seats
                ? named
                : Collections.nCopies(seats, named.isEmpty() ? Strategy.RANDOM : named.get(0));
    }

    private Shard checkedOptions() {
        if (gauntlet != null && files.size() != 1) {
            throw new InputException(
                    "", "--gauntlet tests one deck, not " + files.size(), "Put its opponents in the folder.");
        }
        if (gauntlet == null && (files.size() < 2 || files.size() > Position.MOST_PLAYERS)) {
            throw new InputException(
                    "",
                    "a game takes 2 to " + Position.MOST_PLAYERS + " decks, not " + files.size(),
                    "Name a deck for each seat. The same file may be named twice.");
        }
        require("--games", games, Integer.MAX_VALUE);
        require("--threads", threads, MOST_THREADS);
        require("--replay", replay == null ? 1 : replay, Integer.MAX_VALUE);
        try {
            return Shard.parse(shard);
        } catch (IllegalArgumentException e) {
            throw new InputException("", 0, 0, "--shard " + shard + ": " + e.getMessage(), "Write it like 1/4.", e);
        }
    }

    private static void require(String option, long value, long most) {
        if (value < 1 || value > most) {
            throw new InputException("", option + " " + value + " is out of range", "Use 1 to " + most + ".");
        }
    }

    /** This command line, ready for a game's number. */
    private String replaying() {
        List<String> given =
                spec == null ? List.of() : spec.commandLine().getParseResult().originalArgs();
        String words = given.stream()
                .map(word -> word.matches("[\\w./=:-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        return "manarete " + words.replaceAll(" --replay[ =]\\d+", "") + " --replay ";
    }
}
