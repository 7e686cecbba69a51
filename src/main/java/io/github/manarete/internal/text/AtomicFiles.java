package io.github.manarete.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes files so that a reader sees the old contents or the new, whatever else is writing and whenever we die. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Replaces the file with the text in UTF-8, making its folder if need be. */
    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }

    /** Replaces the file with the bytes, making its folder if need be. */
    public static void write(Path file, byte[] bytes) throws IOException {
        Path folder = file.toAbsolutePath().resolve("..").normalize();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // Files.createTempFile would leave the result readable by its owner alone.
        Path partial = folder.resolve("." + UUID.randomUUID() + ".part");
        try {
            Files.write(partial, bytes, StandardOpenOption.CREATE_NEW);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
