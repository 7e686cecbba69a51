package io.github.manarete.internal.drools.rulebase;

import io.github.manarete.internal.files.AtomicFiles;
import io.github.manarete.internal.files.Home;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Compiled sources on disk, a file a fingerprint. Any number of processes may share it, and whatever goes wrong with it
 * costs only a compilation.
 */
record CompiledCache(Path folder) {
    static final Duration KEPT_UNUSED = Duration.ofDays(30);

    private static final Logger LOG = LoggerFactory.getLogger(CompiledCache.class);

    static CompiledCache inHome() {
        return new CompiledCache(Home.cache().resolve("rules"));
    }

    Optional<Compiled> find(String fingerprint) {
        Path file = folder.resolve(fingerprint);
        Optional<Compiled> found = Optional.empty();
        try (InputStream in = Files.newInputStream(file)) {
            found = CompiledFormat.read(in).stream().findFirst();
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        } catch (NoSuchFileException e) {
            LOG.trace("{} is not cached", fingerprint);
        } catch (IOException e) {
            LOG.debug("Cannot use {}: {}", file, e.toString());
        }
        return found;
    }

    void store(Compiled compiled) {
        try {
            AtomicFiles.write(folder.resolve(compiled.id()), CompiledFormat.write(List.of(compiled)));
        } catch (IOException e) {
            LOG.debug("Cannot write to {}: {}", folder, e.toString());
        }
    }

    /** Every saved edit leaves an entry behind, so those that nobody has used for a while go. */
    void forgetUnused() {
        Instant oldest = Instant.now().minus(KEPT_UNUSED);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (Files.getLastModifiedTime(entry).toInstant().isBefore(oldest)) {
                    Files.deleteIfExists(entry);
                }
            }
        } catch (IOException e) {
            LOG.debug("Cannot tidy {}: {}", folder, e.toString());
        }
    }
}
