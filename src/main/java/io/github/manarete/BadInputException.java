package io.github.manarete;

import io.github.manarete.internal.files.InputException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file, a card's name or a saved game cannot be used. The message says where and why, and ends with what to try. */
public final class BadInputException extends ManareteException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;

    BadInputException(InputException fault) {
        super(
                Stream.concat(Stream.of(fault), Stream.of(fault.getSuppressed()))
                        .map(Throwable::getMessage)
                        .collect(Collectors.joining("\n")),
                fault.getCause());
        this.file = fault.file();
        this.line = fault.line();
    }

    /** The file that is at fault; empty if there is none. */
    public String file() {
        return file;
    }

    /** The line of that file, from 1; 0 if it is not known. */
    public int line() {
        return line;
    }
}
