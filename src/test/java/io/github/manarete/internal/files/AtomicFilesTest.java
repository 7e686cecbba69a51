package io.github.manarete.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    Path folder;

    @Test
    void makesTheFolderAndReplacesTheFile() throws IOException {
        Path file = folder.resolve("new folder/file");
        AtomicFiles.write(file, "first");
        AtomicFiles.write(file, "second");

        assertThat(file).hasContent("second");
        assertThat(file.getParent().toFile().list()).containsExactly("file");
    }

    @Test
    void leavesNothingBehindWhenItFails() throws IOException {
        Path taken = folder.resolve("taken");
        Files.createDirectories(taken.resolve("inside"));

        assertThatIOException().isThrownBy(() -> AtomicFiles.write(taken, "text"));
        assertThat(folder.toFile().list()).containsExactly("taken");
    }
}
