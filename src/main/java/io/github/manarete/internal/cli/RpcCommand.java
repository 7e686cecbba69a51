package io.github.manarete.internal.cli;

import io.github.manarete.BadInputException;
import io.github.manarete.Engine;
import io.github.manarete.internal.server.jsonrpc.JsonRpc;
import io.github.manarete.internal.server.jsonrpc.LineTransport;
import io.github.manarete.internal.server.protocol.Protocol;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code manarete rpc}. */
@Command(
        name = "rpc",
        description = {
            "Play games by JSON-RPC 2.0, a line each way on standard input and output.",
            "The method rpc.discover describes the others."
        },
        sortOptions = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:the input ended", "2:the command line, the rules or the cards could not be used"})
final class RpcCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--rules", paramLabel = "PATH", description = "Load this DRL file or folder as well, and trust it.")
    private List<Path> rules = new ArrayList<>();

    @Option(names = "--cards", paramLabel = "FILE", description = "Add the cards in this data file.")
    private List<Path> cards = new ArrayList<>();

    @Option(
            names = {"-v", "--verbose"},
            description = "Log each rule that fires to standard error.")
    private boolean verbose;

    RpcCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Logging.warnings(terminal, verbose);
        PrintStream usual = System.out;
        // What a user's DRL prints must not get among the responses.
        System.setOut(System.err);
        try (Protocol protocol = new Protocol(engine())) {
            LineTransport.serve(new JsonRpc(protocol), System.in, terminal.out());
            return ExitStatus.OK;
        } catch (BadInputException e) {
            terminal.warn(String.valueOf(e.getMessage()));
            return ExitStatus.UNUSABLE;
        } finally {
            System.setOut(usual);
        }
    }

    private Engine engine() {
        Engine.Builder builder = Engine.builder().importedCards();
        rules.forEach(builder::rules);
        cards.forEach(builder::cards);
        return builder.build();
    }
}
