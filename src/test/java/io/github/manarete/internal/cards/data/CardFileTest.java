package io.github.manarete.internal.cards.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Color;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Packing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardFileTest {
    @TempDir
    Path folder;

    private CardFile read(byte[] bytes) throws IOException {
        return CardFile.read("cards.json", Files.write(folder.resolve("cards"), bytes));
    }

    private CardFile read(String text) throws IOException {
        return read(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s\n%s",
                "%s\r\n\r\n%s\r\n",
                "%s\r%s",
                "[%s,%s]",
                "[\n%s,\n%s\n]",
                "\uFEFF%s\n%s",
                "{\"object\":\"list\",\"data\":[%s,%s],\"has_more\":false}"
            })
    void readsEachOfScryfallsShapes(String shape) throws IOException {
        CardFile file = read(shape.formatted(Invented.OWL, Invented.SPLIT));
        assertThat(file.cards().all()).containsExactlyElementsOf(Invented.CARDS);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252"})
    void readsAnyUsualEncoding(String charset) throws IOException {
        assertThat(read(Invented.LINES.getBytes(charset)).cards().all()).containsExactlyElementsOf(Invented.CARDS);
    }

    @Test
    void goesOnPastBadRecordsAndSkipsTokens() throws IOException {
        CardFile file = read(Invented.gzip(String.join(
                "\n",
                "{\"name\": \"Torn",
                Invented.OWL,
                "{\"name\":\"Novel\",\"layout\":\"hologram\",\"type_line\":\"Land\"}",
                "{\"name\":\"Bird\",\"layout\":\"token\",\"type_line\":\"Token Creature\"}",
                "{\"name\":\"Mute\",\"type_line\":\"Land\"}",
                "[".repeat(5000),
                "x".repeat(3 << 20),
                Invented.SPLIT)));
        assertThat(file.cards().all()).containsExactlyElementsOf(Invented.CARDS);
        assertThat(file.warnings())
                .containsExactly(
                        "cards.json:1: a record is left out: it is not whole JSON",
                        "cards.json:3: Novel is left out: its layout \"hologram\" is not known",
                        "cards.json:5: Mute is left out: it has no \"oracle_text\"",
                        "cards.json:6: a record is left out: it is nested over 50 deep, or has a value that is too long",
                        "cards.json:7: a record is left out: it is over the limit of 1 MB");
    }

    @Test
    void joinsMtgjsonsFacesInEachSet() throws IOException {
        String face = """
                {"name":"Hither // Yon","faceName":"%s","side":"%s","layout":"aftermath","manaCost":"%s",\
                "type":"Instant","text":"%s"}""";
        String faces = face.formatted("Yon", "b", "{G}", "You gain 1 life.") + ","
                + face.formatted("Hither", "a", "{W}", "Draw a card.");
        CardFile file = read("{\"meta\":{},\"data\":{\"ABC\":{\"name\":\"A set\",\"cards\":[" + faces + "]}}}");
        assertThat(file.cards().all()).containsExactly(Invented.CARDS.get(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4 Forest", "{}", "[1, 2]", "[{\"name\":", "{\"data\":{\"cards\":[{}"})
    void refusesAFileWithNoCards(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageContaining("Give a Scryfall");
    }

    @Test
    void aCardsOwnNameGoesBeforeAnothersFace() {
        CardData yon = new CardData(
                "Yon", "normal", List.of(Invented.CARDS.get(0).faces().get(1)));
        CardSource one = CardSource.of(List.of(yon));
        CardSource other = CardSource.of(Invented.CARDS);
        for (CardSource both : List.of(
                one.over(other),
                other.over(one),
                CardSource.of(other.over(one).all().toList()))) {
            assertThat(both.find("yon")).contains(yon);
            assertThat(both.find("hither")).contains(Invented.CARDS.get(0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void readsALargeFileWhoseFirstAccentComesLate(String charset) throws IOException {
        String text = (Invented.SPLIT + "\n").repeat(5000) + Invented.OWL;
        assertThat(read(text.getBytes(charset)).cards().all()).containsExactlyElementsOf(Invented.CARDS);
    }

    @ParameterizedTest
    @EnumSource
    void readsAPackedFile(Packing packing) throws IOException {
        assertThat(read(packing.of(Invented.LINES.getBytes(UTF_8))).cards().all())
                .containsExactlyElementsOf(Invented.CARDS);
    }

    @ParameterizedTest
    @EnumSource
    void noPartOfAPackedFileIsWhole(Packing packing) throws IOException {
        assertNoPartIsWhole(packing.of(Invented.LINES.getBytes(UTF_8)), 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void noPartOfARecordIsWhole(String charset) throws IOException {
        String first = Invented.SPLIT + "\n";
        assertNoPartIsWhole((first + Invented.OWL).getBytes(charset), first.getBytes(charset).length + 1);
        assertNoPartIsWhole(("[" + first + "," + Invented.OWL + "]").getBytes(charset), 0);
        assertNoPartIsWhole(("{\"data\":{\"a\":[\n" + first + "],\"b\":[" + Invented.OWL + "]}}").getBytes(charset), 0);
    }

    private void assertNoPartIsWhole(byte[] whole, int shortest) throws IOException {
        read(whole).requireWhole();
        for (int length = shortest; length < whole.length; length++) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(part).requireWhole(), "%d of %d bytes", length, whole.length)
                    .isInstanceOf(InputException.class);
        }
    }

    @Test
    void aFileWithAGapIsNotWhole() {
        String text = Invented.OWL + "\n{\"name" + "\0".repeat(4096) + "\"}\n" + Invented.SPLIT;

        assertThatThrownBy(() -> read(text).requireWhole()).hasMessageContainingAll(":2:", "is missing");
    }

    @Test
    void aBrokenLineBeforeTheLastIsNoCut() throws IOException {
        CardFile file = read(Invented.OWL + "\n{\"name\n" + Invented.SPLIT);
        file.requireWhole();
        assertThat(file.count()).isEqualTo(2);
    }

    @Test
    void aColorlessCardIsPublishedThoughItsEmptyIdentityIsLeftOut() throws IOException {
        String record = """
                {"name": "%s", "type_line": "Artifact", "oracle_text": "2W: Draw a card."%s}
                """;
        CardFile file =
                read(record.formatted("Real", ", \"cmc\": 0, \"legalities\": {}") + record.formatted("Typed", ""));
        assertThat(file.cards().all().map(card -> List.of(card.name(), card.published(), ColorIdentity.of(card))))
                .containsExactlyInAnyOrder(
                        List.of("Real", true, List.of()), List.of("Typed", false, List.of(Color.WHITE)));
    }
}
