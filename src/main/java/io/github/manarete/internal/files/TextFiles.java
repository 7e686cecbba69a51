package io.github.manarete.internal.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Reads text however it was saved: UTF-8, UTF-16 or Windows-1252, any line ending, packed or not. */
public final class TextFiles {
    /** The most bytes that {@link #read(Path)} takes from a file, before or after unzipping. */
    public static final int MAX_BYTES = 16 << 20;

    private TextFiles() {}

    /** What reads a file's text. Bytes that are not in the file's encoding reach it as {@code \0}. */
    public interface Parser<T> {
        T parse(Reader text) throws IOException;
    }

    /**
     * The file's text, with no byte-order mark and with {@code \n} ending its lines.
     *
     * @throws InputException if it cannot be read, is not text, or is larger than {@link #MAX_BYTES}
     */
    public static String read(Path file) {
        return read(file, MAX_BYTES);
    }

    /** As {@link #read(Path)}, with another limit. */
    public static String read(Path file, int maxBytes) {
        String name = file.toString();
        return tidy(name, stream(name, file, maxBytes, IOUtils::toString));
    }

    /** All that is left of a stream, as {@link #read(Path)} gives it and within the same limit. */
    public static String rest(String name, Reader text) throws IOException {
        StringWriter rest = new StringWriter();
        if (IOUtils.copyLarge(text, rest, 0, MAX_BYTES + 1L) > MAX_BYTES) {
            throw Unpacked.overLimit(name, MAX_BYTES, "");
        }
        return tidy(name, rest.toString());
    }

    static String tidy(String name, String raw) {
        String text = raw.replace("\r\n", "\n").replace('\r', '\n');
        int stray = text.indexOf('\0');
        if (stray >= 0) {
            int line = (int) text.substring(0, stray + 1).lines().count();
            throw new InputException(
                    name, line, "this is not a text file, or it mixes encodings", "Save it as plain text in UTF-8.");
        }
        return text;
    }

    /**
     * Hands the text of a file that errors call {@code name} to a parser, without holding all of it.
     *
     * @throws InputException if it cannot be read, or is larger than {@code maxBytes} before or after unzipping
     */
    public static <T> T stream(String name, Path file, long maxBytes, Parser<T> parser) {
        if (Files.isDirectory(file)) {
            throw new InputException(name, "this is a folder, not a file", "Name a file in it.");
        }
        try {
            return Unpacked.read(name, file, maxBytes, bytes -> parser.parse(new Decoded(bytes)));
        } catch (NoSuchFileException e) {
            throw missing(file);
        } catch (AccessDeniedException e) {
            throw new InputException(name, 0, 0, "not allowed to read this file", "Check its permissions.", e);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    static InputException unreadable(String name, IOException e) {
        Throwable cause = ExceptionUtils.getRootCause(e);
        String why = cause instanceof EOFException ? "it is cut off" : cause.getMessage();
        return new InputException(name, 0, 0, "cannot read this file: " + why, "Check that it is complete.", e);
    }

    /** The error for a path that does not exist, which suggests the nearest name beside it. */
    public static InputException missing(Path path) {
        String hint = Spelling.hint(String.valueOf(path.getFileName()), namesBeside(path), "Check the path.");
        return new InputException(path.toString(), "no such file or folder", hint);
    }

    private static List<String> namesBeside(Path path) {
        try (Stream<Path> siblings =
                Files.list(path.toAbsolutePath().resolve("..").normalize())) {
            return siblings.map(sibling -> String.valueOf(sibling.getFileName()))
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }
}
