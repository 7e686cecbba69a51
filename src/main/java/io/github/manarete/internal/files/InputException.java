package io.github.manarete.internal.files;

import org.jspecify.annotations.Nullable;

/**
 * Something is wrong with what a user supplied. The message is complete as it stands, {@code file:line:column: problem}
 * with what to try on a line of its own, and is shown with no stack trace.
 */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String file;
    private final int line;
    private final int column;
    private final String problem;
    private final String hint;

    /** Lines and columns count from 1. An unknown line or column is 0, and an unknown file or hint is empty. */
    public InputException(String file, int line, int column, String problem, String hint) {
        this(file, line, column, problem, hint, null);
    }

    /** A problem with a whole line. */
    public InputException(String file, int line, String problem, String hint) {
        this(file, line, 0, problem, hint, null);
    }

    /** A problem with a whole file. */
    public InputException(String file, String problem, String hint) {
        this(file, 0, 0, problem, hint, null);
    }

    /** A problem that another exception revealed. */
    public InputException(String file, int line, int column, String problem, String hint, @Nullable Throwable cause) {
        super(describe(file, line, column, problem, hint), cause);
        this.file = file;
        this.line = line;
        this.column = column;
        this.problem = problem;
        this.hint = hint;
    }

    public String file() {
        return file;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    /** What is wrong, without the place or the hint. */
    public String problem() {
        return problem;
    }

    /** What to try. */
    public String hint() {
        return hint;
    }

    private static String describe(String file, int line, int column, String problem, String hint) {
        StringBuilder text = new StringBuilder(file);
        if (line > 0) {
            text.append(file.isEmpty() ? "line " : ":").append(line);
            if (column > 0) {
                text.append(':').append(column);
            }
        }
        text.append(text.isEmpty() ? "" : ": ").append(problem);
        return hint.isEmpty() ? text.toString() : text + "\n" + hint;
    }
}
