package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.manarete.internal.server.protocol.OpenRpc;
import io.github.manarete.internal.suite.reading.SuiteSchema;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code manarete schema}. */
@Command(name = "schema", description = "Print a JSON Schema: of suites, or of one of the protocol's forms.")
final class SchemaCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Parameters(paramLabel = "FORM", arity = "0..1", description = "suite (the default), view, question or event.")
    private Subject subject = Subject.SUITE;

    private enum Subject {
        SUITE,
        VIEW,
        QUESTION,
        EVENT
    }

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        JsonNode schema = subject == Subject.SUITE
                ? SuiteSchema.tree()
                : OpenRpc.load().schema(StringUtils.capitalize(subject.name().toLowerCase(Locale.ROOT)));
        terminal.out().println(schema.toPrettyString());
        return ExitStatus.OK;
    }
}
