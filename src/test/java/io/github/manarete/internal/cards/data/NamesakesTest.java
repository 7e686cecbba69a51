package io.github.manarete.internal.cards.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A playtest card or a joke does not hide the real card whose name it has. */
class NamesakesTest {
    private static final String ATOMIC = "{\"meta\":{},\"data\":{\"Any\":[%s,%s]}}";

    @TempDir
    Path folder;

    /** A record that reads alike in either provider's form, once it has a type. */
    private static String card(String name, String text, String more) {
        return "{\"name\":\"%s\",\"layout\":\"normal\",\"text\":\"%s\",\"oracle_text\":\"%s\",%s}"
                .formatted(name, text, text, more);
    }

    private static String face(String name, String face, String side, String text, String more) {
        return "{\"name\":\"%s\",\"faceName\":\"%s\",\"side\":\"%s\",\"layout\":\"split\",\"type\":\"Instant\",\"text\":\"%s\"%s}"
                .formatted(name, face, side, text, more);
    }

    private CardSource read(String... files) throws IOException {
        Path[] paths = new Path[files.length];
        for (int i = 0; i < files.length; i++) {
            paths[i] = Files.writeString(folder.resolve(i + ".json"), files[i]);
        }
        return CardSource.gathered(List.of(paths), false, warning -> {
            throw new AssertionError(warning);
        });
    }

    private static List<String> texts(CardSource cards, String name) {
        return cards.find(name).orElseThrow().faces().stream()
                .map(CardData.Face::oracleText)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"type\":\"Sorcery\",\"isFunny\":true,\"legalities\":{},\"printings\":[\"CMB1\",\"CMB2\"]",
                "\"type\":\"Sorcery\",\"printings\":[\"MB2\"]",
                "\"type\":\"Sorcery\",\"isFunny\":true,\"printings\":[\"NEW\"]",
                "\"type\":\"Sorcery\",\"promoTypes\":[\"playtest\"]",
                "\"type_line\":\"Sorcery\",\"promo_types\":[\"playtest\"]",
                "\"type_line\":\"Sorcery\",\"set_type\":\"funny\",\"legalities\":{\"vintage\":\"not_legal\"}"
            })
    void theRealCardCountsInAnyOrderAndAcrossFiles(String marks) throws IOException {
        String joke = card("Cub", "Joke.", marks);
        String real = card("Cub", "Real.", "\"type\":\"Sorcery\",\"printings\":[\"ABC\",\"MB2\"]");
        String other = card("Elk", "Other.", "\"type\":\"Sorcery\"");
        for (String shape : List.of(ATOMIC, "[%s,%s]", "%s\n%s")) {
            for (CardSource cards : List.of(
                    read(shape.formatted(joke, real)),
                    read(shape.formatted(real, joke)),
                    read(shape.formatted(real, other), shape.formatted(joke, other)),
                    read(shape.formatted(joke, other), shape.formatted(real, other)))) {
                assertThat(texts(cards, "Cub")).containsExactly("Real.");
            }
        }
    }

    @Test
    void facesAreNeitherHiddenNorSwapped() throws IOException {
        String funny = ",\"isFunny\":true";
        CardSource cards = read(ATOMIC.formatted(
                String.join(
                        ",",
                        card("Yon", "Joke.", "\"type\":\"Sorcery\"" + funny),
                        face("Hither // Yon", "Hither", "a", "Joke.", funny),
                        face("Hither // Yon", "Yon", "b", "Second.", "")),
                String.join(
                        ",",
                        face("Hither // Yon", "Yon", "b", "Joke.", funny),
                        face("Hither // Yon", "Hither", "a", "First.", ""))));

        assertThat(texts(cards, "Yon")).containsExactly("First.", "Second.");
    }

    @Test
    void aFunnyCardWithANameOfItsOwnIsKeptAndAPlaytestCardIsNot() throws IOException {
        CardSource cards = read(ATOMIC.formatted(
                card("Cub", "Joke.", "\"type\":\"Sorcery\",\"isFunny\":true,\"printings\":[\"UGL\"]"),
                card("Elk", "Test.", "\"type\":\"Sorcery\",\"isFunny\":true,\"printings\":[\"CMB1\"]")));

        assertThat(cards.names()).containsExactly("Cub");
    }
}
