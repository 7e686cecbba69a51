package io.github.manarete.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Reads text however it was saved: UTF-8, UTF-16 or Windows-1252, any line ending, a byte-order mark, gzip. */
public final class TextFiles {
    /** The most bytes that {@link #read(Path)} takes from a file, before or after unzipping. */
    public static final int MAX_BYTES = 16 << 20;

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final int SNIFFED_BYTES = 512;

    private TextFiles() {}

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
        if (Files.isDirectory(file)) {
            throw new InputException(name, "this is a folder, not a file", "Name a file in it.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(name, in, maxBytes);
        } catch (NoSuchFileException e) {
            throw missing(file);
        } catch (AccessDeniedException e) {
            throw new InputException(name, 0, 0, "not allowed to read this file", "Check its permissions.", e);
        } catch (IOException e) {
            throw new InputException(
                    name, 0, 0, "cannot read this file: " + e.getMessage(), "Check that it is complete.", e);
        }
    }

    /** As {@link #read(Path)}, from a stream that errors call {@code name}. The stream is left open. */
    public static String read(String name, InputStream in, int maxBytes) throws IOException {
        byte[] bytes = limited(name, in, maxBytes, "");
        if (startsWith(bytes, 0x1f, 0x8b)) {
            try (InputStream unzipped = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                bytes = limited(name, unzipped, maxBytes, " once unzipped");
            }
        }
        String text = decode(bytes);
        if (text.indexOf('\0') >= 0) {
            throw new InputException(name, "this is not a text file", "Save it as plain text in UTF-8.");
        }
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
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

    private static byte[] limited(String name, InputStream in, int maxBytes, String when) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes);
        if (in.read() >= 0) {
            String limit = maxBytes >= 1 << 20 ? (maxBytes >> 20) + " MB" : maxBytes + " bytes";
            throw new InputException(
                    name, "this file is over the limit of " + limit + when, "Split it into smaller files.");
        }
        return bytes;
    }

    private static String decode(byte[] bytes) {
        if (startsWith(bytes, 0xff, 0xfe) || mostlyZeroAt(bytes, 1)) {
            return new String(bytes, UTF_16LE);
        }
        if (startsWith(bytes, 0xfe, 0xff) || mostlyZeroAt(bytes, 0)) {
            return new String(bytes, UTF_16BE);
        }
        // An editor can keep a UTF-8 mark in front of text that was pasted in as Windows-1252.
        int start = startsWith(bytes, 0xef, 0xbb, 0xbf) ? 3 : 0;
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes, start, bytes.length - start))
                    .toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, start, bytes.length - start, WINDOWS_1252);
        }
    }

    /** UTF-16 with no mark shows itself by a zero in every other byte. */
    private static boolean mostlyZeroAt(byte[] bytes, int offset) {
        int pairs = Math.min(bytes.length, SNIFFED_BYTES) / 2;
        int zeros = 0;
        for (int pair = 0; pair < pairs; pair++) {
            zeros += bytes[2 * pair + offset] == 0 ? 1 : 0;
        }
        return 2 * zeros > pairs;
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= bytes.length || Byte.toUnsignedInt(bytes[i]) != prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
