package io.github.manarete.internal.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ChecksumInputStream;

/** The contents of a file that may be packed as gzip, xz, bzip2 or zip. Reading fails unless they are whole. */
final class Unpacked {
    private static final Set<String> COMPRESSORS =
            Set.of(CompressorStreamFactory.GZIP, CompressorStreamFactory.XZ, CompressorStreamFactory.BZIP2);

    /** The strongest setting of xz needs 65 MB. */
    private static final int MEMORY_KB = 128 << 10;

    private static final int SIGNATURE = 8;
    private static final int BUFFER = 1 << 13;

    private Unpacked() {}

    /** What is done with the contents. */
    interface Use<T> {
        T of(InputStream contents) throws IOException;
    }

    /** @throws InputException if the file or its contents have more than {@code maxBytes} */
    static <T> T read(String name, Path file, long maxBytes, Use<T> use) throws IOException {
        try (InputStream in =
                new BufferedInputStream(new Limited(name, Files.newInputStream(file), maxBytes, ""), BUFFER)) {
            Use<T> limited = contents -> use.of(new Limited(name, contents, maxBytes, " once unzipped"));
            if (isZip(in)) {
                if (Files.size(file) > maxBytes) {
                    throw overLimit(name, maxBytes, "");
                }
                return readZip(name, file, limited);
            }
            String compressor = compressorOf(in);
            if (!COMPRESSORS.contains(compressor)) {
                return use.of(in);
            }
            try (InputStream contents =
                    new CompressorStreamFactory(true, MEMORY_KB).createCompressorInputStream(compressor, in)) {
                return limited.of(contents);
            }
        }
    }

    static boolean isZip(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return isZip(in);
        }
    }

    private static boolean isZip(InputStream in) throws IOException {
        in.mark(SIGNATURE);
        byte[] start = in.readNBytes(SIGNATURE);
        in.reset();
        return ZipArchiveInputStream.matches(start, start.length);
    }

    private static String compressorOf(InputStream in) {
        try {
            return CompressorStreamFactory.detect(in);
        } catch (CompressorException notCompressed) {
            return "";
        }
    }

    private static <T> T readZip(String name, Path file, Use<T> use) throws IOException {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            // macOS adds a hidden file for each one that it zips.
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries()).stream()
                    .filter(entry -> !entry.isDirectory() && !entry.getName().matches("(.*/)?\\.[^/]*"))
                    .toList();
            if (entries.size() != 1) {
                throw new InputException(
                        name, "this zip holds " + entries.size() + " files, not one", "Unzip it, and name the files.");
            }
            return checked(zip, entries.get(0), use);
        }
    }

    /** The text of one file of a zip. */
    static String entry(String name, ZipFile zip, ZipArchiveEntry entry, long maxBytes) throws IOException {
        return checked(
                zip,
                entry,
                bytes -> IOUtils.toString(new Decoded(new Limited(name, bytes, maxBytes, " once unzipped"))));
    }

    private static <T> T checked(ZipFile zip, ZipArchiveEntry entry, Use<T> use) throws IOException {
        try (InputStream contents = ChecksumInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .get()) {
            return use.of(contents);
        }
    }

    static InputException overLimit(String name, long maxBytes, String when) {
        String limit = maxBytes >= 1 << 20 ? (maxBytes >> 20) + " MB" : maxBytes + " bytes";
        return new InputException(
                name, "this file is over the limit of " + limit + when, "Split it into smaller files.");
    }

    /** Stops at a limit. It does not pass on {@code available}, which fails for a pipe that was opened by its path. */
    private static final class Limited extends InputStream {
        private final String name;
        private final InputStream in;
        private final long maxBytes;
        private final String when;
        private long count;

        Limited(String name, InputStream in, long maxBytes, String when) {
            this.name = name;
            this.in = in;
            this.maxBytes = maxBytes;
            this.when = when;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = in.read(into, offset, length);
            count += Math.max(read, 0);
            if (count > maxBytes) {
                throw overLimit(name, maxBytes, when);
            }
            return read;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
