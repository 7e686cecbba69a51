package io.github.manarete.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code manarete schema}. */
@Command(name = "schema", description = "Print the JSON Schema of suites, for an editor's completion.")
final class SchemaCommand implements Callable<Integer> {
    private static final String RESOURCE = "/io/github/manarete/suite.schema.json";

    private final Terminal terminal;

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        try (InputStream in = requireNonNull(SchemaCommand.class.getResourceAsStream(RESOURCE))) {
            terminal.out().print(new String(in.readAllBytes(), UTF_8));
        }
        return ExitStatus.OK;
    }
}
