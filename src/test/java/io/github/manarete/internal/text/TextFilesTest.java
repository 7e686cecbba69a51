package io.github.manarete.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    private static final String TEXT = "Lim-Dûl’s Vault\n\n4 Island\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false",
        "UTF-8,true",
        "UTF-16LE,false",
        "UTF-16LE,true",
        "UTF-16BE,false",
        "UTF-16BE,true",
        "windows-1252,false"
    })
    void readsEveryUsualEncodingZippedOrNot(String charset, boolean marked) throws IOException {
        byte[] bytes = ((marked ? "\uFEFF" : "") + TEXT).getBytes(charset);

        assertThat(TextFiles.read(file(bytes))).isEqualTo(TEXT);
        assertThat(TextFiles.read(file(gzip(bytes)))).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void endsLinesOneWay(String ending) throws IOException {
        assertThat(TextFiles.read(file(TEXT.replace("\n", ending).getBytes(UTF_8))))
                .isEqualTo(TEXT);
    }

    @Test
    void readsAnEmptyFile() throws IOException {
        assertThat(TextFiles.read(file(new byte[0]))).isEmpty();
    }

    @Test
    void takesAFileAtTheLimitAndRefusesOnePastIt() throws IOException {
        Path file = file("x".repeat(100).getBytes(UTF_8));

        assertThat(TextFiles.read(file, 100)).hasSize(100);
        assertThatThrownBy(() -> TextFiles.read(file, 99))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("over the limit of 99 bytes");
    }

    @Test
    void holdsTheLimitAfterUnzipping() throws IOException {
        Path file = file(gzip("x".repeat(TextFiles.MAX_BYTES + 1).getBytes(UTF_8)));

        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("over the limit of 16 MB once unzipped");
    }

    @Test
    void refusesAnArchiveThatWasCutShort() throws IOException {
        Path file = file(Arrays.copyOf(gzip(TEXT.getBytes(UTF_8)), 20));

        assertThatThrownBy(() -> TextFiles.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Check that it is complete");
    }

    @Test
    void refusesWhatIsNotText() throws IOException {
        Path image = file(new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13});

        assertThatThrownBy(() -> TextFiles.read(image)).hasMessageContaining("not a text file");
        assertThatThrownBy(() -> TextFiles.read(folder)).hasMessageContaining("a folder, not a file");
    }

    @Test
    void suggestsTheFileThatWasMeant() throws IOException {
        file(new byte[0]);
        Path misspelt = folder.resolve("dekc.txt");

        assertThatThrownBy(() -> TextFiles.read(misspelt))
                .hasMessage(misspelt + ": no such file or folder\nDid you mean \"deck.txt\"?");
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("deck.txt"), bytes);
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        }
        return zipped.toByteArray();
    }
}
