package io.github.manarete.internal.cli;

import io.github.manarete.internal.suite.reading.SuiteSchema;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code manarete schema}. */
@Command(name = "schema", description = "Print the JSON Schema of suites, for an editor's completion.")
final class SchemaCommand implements Callable<Integer> {

    private final Terminal terminal;

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.out().println(SuiteSchema.tree().toPrettyString());
        return ExitStatus.OK;
    }
}
