package io.github.manarete.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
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
        for (Packing packing : Packing.values()) {
            assertThat(TextFiles.read(file(packing.of(bytes)))).isEqualTo(TEXT);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void readsOneAccentInAShortFileOrLateInALongOne(String charset) throws IOException {
        List<String> texts =
                new ArrayList<>(List.of("é\n", "1 Æ", "4 Jötun Cub", "Déjà Élan\n", "a — b", "the end of the café"));
        // Any way of reading in blocks has an accent across the end of one.
        for (int power = 10; power <= 20; power++) {
            texts.add("the end of ".repeat(100_000).substring(0, (1 << power) - 1) + "é of the end");
        }
        for (String text : texts) {
            assertThat(TextFiles.read(file(text.getBytes(charset)))).isEqualTo(text);
        }
    }

    @Test
    void namesTheLineOfAByteInAnotherEncoding() throws IOException {
        Path file = file(TEXT.repeat(10).getBytes(UTF_8));
        Files.write(file, "4 Café Cub\n".getBytes("windows-1252"), StandardOpenOption.APPEND);

        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContainingAll("deck.txt:31:", "mixes encodings");
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "XZ", "BZIP2"})
    void readsEveryMemberAndRefusesPartOfOne(Packing packing) throws IOException {
        byte[] member = packing.of(TEXT.getBytes(UTF_8));
        Path file = Files.write(file(member), member, StandardOpenOption.APPEND);
        assertThat(TextFiles.read(file)).isEqualTo(TEXT + TEXT);

        Files.write(file, Arrays.copyOf(member, 3), StandardOpenOption.APPEND);
        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("Check that it is complete");
    }

    @Test
    void aZipHoldsOneFileBesideWhatIsHidden() throws IOException {
        assertThat(TextFiles.read(file(zip("in/", "in/a.txt", "__MACOSX/in/._a.txt"))))
                .isEqualTo(TEXT);
        assertThatThrownBy(() -> TextFiles.read(file(zip("a.txt", "b.txt")))).hasMessageContaining("holds 2 files");
    }

    @Test
    void refusesAZipThatIsDamaged() throws IOException {
        byte[] bytes = zip("a.txt");
        bytes[new String(bytes, ISO_8859_1).indexOf("4 Island")] = '3';

        assertThatThrownBy(() -> TextFiles.read(file(bytes))).hasMessageContaining("Checksum");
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

    @ParameterizedTest
    @EnumSource
    void holdsTheLimitAfterUnzipping(Packing packing) throws IOException {
        Path file = file(packing.of("x".repeat(TextFiles.MAX_BYTES + 1).getBytes(UTF_8)));

        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("over the limit of 16 MB once unzipped");
    }

    @Test
    void refusesAnArchiveThatWasCutShort() throws IOException {
        Path file = file(Arrays.copyOf(Packing.GZIP.of(TEXT.getBytes(UTF_8)), 20));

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

    private static byte[] zip(String... names) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zipped)) {
            out.setLevel(0);
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(TEXT.getBytes(UTF_8));
            }
        }
        return zipped.toByteArray();
    }
}
