package io.github.manarete.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.manarete.internal.files.InputException;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where a command writes.
 *
 * @param interactive whether a person is watching, so that progress is worth showing
 */
record Terminal(PrintWriter out, PrintWriter err, boolean interactive, boolean colored) {

    @SuppressWarnings("SystemConsoleNull") // It is null on Java 17, and isTerminal covers the later ones.
    static Terminal standard() {
        Console console = System.console();
        // A console claims to be ASCII wherever no locale is set, though nearly all of those show UTF-8.
        Charset charset =
                console == null || console.charset().equals(StandardCharsets.US_ASCII) ? UTF_8 : console.charset();
        return of(
                writer(FileDescriptor.out, charset),
                writer(FileDescriptor.err, charset),
                console != null && isTerminal(console),
                System.getenv());
    }

    static Terminal of(PrintWriter out, PrintWriter err, boolean attached, Map<String, String> environment) {
        boolean interactive = attached && !"dumb".equals(environment.get("TERM"));
        return new Terminal(
                out,
                err,
                interactive,
                interactive && environment.getOrDefault("NO_COLOR", "").isEmpty());
    }

    private static PrintWriter writer(FileDescriptor stream, Charset charset) {
        return new PrintWriter(new FileOutputStream(stream), true, charset);
    }

    /** From Java 22 there is a console even when output is redirected, and a method that tells. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    /** Writes lines of text to standard output. */
    void print(String text) {
        lines(text).forEach(out::println);
    }

    /** Writes lines of text to standard error. */
    void warn(String text) {
        lines(text).forEach(err::println);
    }

    /** Writes a problem, and those found along with it, to standard error. */
    void warn(InputException problem) {
        warn(String.valueOf(problem.getMessage()));
        for (Throwable other : problem.getSuppressed()) {
            warn(String.valueOf(other.getMessage()));
        }
    }

    /** Flushes both streams, and says whether any write to them has failed, which a PrintWriter keeps to itself. */
    boolean lostOutput() {
        boolean fromOut = out.checkError();
        return err.checkError() || fromOut;
    }

    String green(String text) {
        return colored ? "\u001b[32m" + text + "\u001b[0m" : text;
    }

    String red(String text) {
        return colored ? "\u001b[31m" + text + "\u001b[0m" : text;
    }

    String bold(String text) {
        return colored ? "\u001b[1m" + text + "\u001b[0m" : text;
    }

    String faint(String text) {
        return colored ? "\u001b[2m" + text + "\u001b[0m" : text;
    }

    private static Stream<String> lines(String text) {
        return Arrays.stream(text.replace("\t", "    ").split("\n", -1)).map(Terminal::visible);
    }

    /** The text on one line, with whatever would steer a terminal, or is not allowed in XML, spelt out. */
    static String visible(String text) {
        StringBuilder visible = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
            boolean noCharacter = Character.getType(c) == Character.SURROGATE || c == 0xfffe || c == 0xffff;
            if (Character.isISOControl(c) || reorders || noCharacter) {
                visible.append(String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                visible.appendCodePoint(c);
            }
        });
        return visible.toString();
    }
}
