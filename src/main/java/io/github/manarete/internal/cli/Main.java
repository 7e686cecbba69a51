package io.github.manarete.internal.cli;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import java.util.HashSet;
import java.util.Set;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code manarete} command. */
@Command(
        name = "manarete",
        description = "A Magic: The Gathering rules engine whose rules are production rules.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Version.class,
        subcommands = {
            CheckCommand.class,
            ExplainCommand.class,
            CardsCommand.class,
            NewCommand.class,
            DeckCommand.class,
            SimulateCommand.class,
            RulesCommand.class,
            RpcCommand.class,
            SchemaCommand.class,
            AutoComplete.GenerateCompletion.class,
            CommandLine.HelpCommand.class,
        })
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Terminal.standard(), arguments));
    }

    /** Runs a command line and returns its exit status. */
    static int run(Terminal terminal, String... arguments) {
        Logging.quiet();
        int status = new CommandLine(new Main(), new TerminalFactory(terminal))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.colored() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, given) -> misused(terminal, problem))
                .setExecutionExceptionHandler((problem, command, parsed) -> stopped(terminal, problem))
                .execute(arguments);
        if (terminal.lostOutput()) {
            terminal.warn("cannot write all of the output\nCheck the room on the disk, or the program that reads it.");
            terminal.err().flush();
            return ExitStatus.UNUSABLE;
        }
        return status;
    }

    private static int misused(Terminal terminal, ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        if (command.getParent() == null
                && command.getParseResult().originalArgs().isEmpty()) {
            command.usage(terminal.err());
            return ExitStatus.UNUSABLE;
        }
        terminal.warn(String.valueOf(problem.getMessage()));
        String hint = "Try \"" + command.getCommandSpec().qualifiedName() + " --help\".";
        if (problem instanceof UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()) {
            Set<String> words =
                    new HashSet<>(command.getCommandSpec().optionsMap().keySet());
            words.addAll(command.getSubcommands().keySet());
            hint = Spelling.hint(unknown.getUnmatched().get(0), words, hint);
        }
        terminal.warn(hint);
        return ExitStatus.UNUSABLE;
    }

    private static int stopped(Terminal terminal, Exception problem) {
        if (problem instanceof InputException input) {
            terminal.warn(input);
        } else {
            Logging.failure(problem);
            terminal.warn("manarete failed: " + problem + "\nRun it again with --verbose to see where, and report it.");
        }
        return ExitStatus.UNUSABLE;
    }

    /** Hands the terminal to each command that has a constructor for it. */
    private record TerminalFactory(Terminal terminal) implements CommandLine.IFactory {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            try {
                return type.getDeclaredConstructor(Terminal.class).newInstance(terminal);
            } catch (NoSuchMethodException e) {
                return CommandLine.defaultFactory().create(type);
            }
        }
    }
}
