package io.github.manarete.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Text files that belong together, in a folder or a zip. Together they may have {@link TextFiles#MAX_BYTES}. */
public final class Bundle implements Closeable {
    private final String name;
    private final Path path;
    private final @Nullable ZipFile zip;
    private int left = TextFiles.MAX_BYTES;

    private Bundle(String name, Path path, @Nullable ZipFile zip) {
        this.name = name;
        this.path = path;
        this.zip = zip;
    }

    /** The folder or zip that errors call {@code name}, if that is what the path is and it has this member. */
    public static Optional<Bundle> having(String name, Path path, String member) {
        if (Files.isDirectory(path)) {
            return Files.exists(path.resolve(member)) ? Optional.of(new Bundle(name, path, null)) : Optional.empty();
        }
        try {
            if (!Files.isRegularFile(path) || !Unpacked.isZip(path)) {
                return Optional.empty();
            }
            ZipFile zip = ZipFile.builder().setPath(path).get();
            if (zip.getEntry(member) != null) {
                return Optional.of(new Bundle(name, path, zip));
            }
            zip.close();
            return Optional.empty();
        } catch (IOException damaged) {
            // Reading it as one file says what is wrong.
            return Optional.empty();
        }
    }

    /** The files beside this one. */
    public static Bundle beside(String name, Path file) {
        return new Bundle(name, file.toAbsolutePath().resolveSibling(""), null);
    }

    /** The text of a member. A name with a path in it is none, so nothing outside the bundle is read. */
    public Optional<String> text(String member) {
        Optional<String> text = member.matches("[^/\\\\:\\p{Cntrl}]+") ? read(member) : Optional.empty();
        left -= text.map(String::length).orElse(0);
        if (left < 0) {
            throw Unpacked.overLimit(name, TextFiles.MAX_BYTES, " of text");
        }
        return text;
    }

    private Optional<String> read(String member) {
        if (zip == null) {
            return Optional.of(path.resolve(member))
                    .filter(Files::isRegularFile)
                    .map(TextFiles::read);
        }
        ZipArchiveEntry entry = zip.getEntry(member);
        if (entry == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(TextFiles.tidy(name, Unpacked.entry(name, zip, entry, TextFiles.MAX_BYTES)));
        } catch (IOException e) {
            throw TextFiles.unreadable(name, e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
    }
}
