package io.github.manarete.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/**
 * Writes files so that a reader sees the old contents or the new, whatever else is writing and whenever we die. A
 * process that is killed may leave a hidden {@code .part} file beside them, which nothing reads.
 */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Replaces the file with the text in UTF-8, making its folder if need be. */
    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }

    /** Replaces the file with the bytes, making its folder if need be. */
    public static void write(Path file, byte[] bytes) throws IOException {
        replace(file, bytes, false);
    }

    /** The same, but slower and safe from a power cut too: for what cannot be made again. */
    public static void writeDurably(Path file, byte[] bytes) throws IOException {
        replace(file, bytes, true);
    }

    private static void replace(Path given, byte[] bytes, boolean durably) throws IOException {
        boolean exists = Files.isRegularFile(given);
        Path file = exists && Files.isSymbolicLink(given) ? given.toRealPath() : given.toAbsolutePath();
        Path folder = Objects.requireNonNullElse(file.getParent(), file);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // Files.createTempFile would leave the result readable by its owner alone.
        Path partial = folder.resolve("." + UUID.randomUUID() + ".part");
        try {
            try (FileChannel out = FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyPermissions(file, partial);
                }
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    out.write(rest);
                }
                if (durably) {
                    out.force(true);
                }
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (posix != null) {
            posix.setPermissions(Files.getPosixFilePermissions(from));
        }
    }
}
