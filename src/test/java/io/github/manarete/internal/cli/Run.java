package io.github.manarete.internal.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;

/** A command line that has been run, and what it wrote. */
record Run(int status, String out, String err) {
    static Run of(Object... arguments) {
        return on(false, Map.of(), arguments);
    }

    static Run on(boolean attached, Map<String, String> environment, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                Terminal.of(new PrintWriter(out), new PrintWriter(err), attached, environment),
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString().replace(System.lineSeparator(), "\n"), err.toString());
    }
}
