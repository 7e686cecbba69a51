package io.github.manarete;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.host.saving.Migration;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavedGamesTest {
    private static final Path STORED = Path.of("src/test/resources/stored");

    @TempDir
    Path folder;

    static List<Path> fixtures() throws IOException {
        try (Stream<Path> files = Files.walk(STORED)) {
            return files.filter(file -> file.toString().endsWith(".json.gz"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void aGameOfEveryVersionOpensWholeAndPlaysOn(Path fixture) throws IOException {
        try (Game game = Tables.ENGINE.load(fixture)) {
            assertThat(StoredGames.summary(game).lines())
                    .containsExactlyElementsOf(
                            Files.readAllLines(Path.of(fixture.toString().replace(".json.gz", ".txt"))));
            String before = game.digest();
            assertThat(Tables.play(game, 1, 60)).isNotEqualTo(before);
        }
    }

    @Test
    void nothingThatThePresentVersionSavesIsRenamedOrRemoved() throws IOException {
        Path released = STORED.resolve("games-" + (Migration.ALL.size() + 1) + "/shapes.list");

        assertThat(SavedShapes.lost(Files.readAllLines(released)))
                .as("these need a Migration; see CONTRIBUTING.md")
                .isEmpty();
    }

    private static String saved() {
        try (Game game = Tables.table().with(Tables.ANN, Zone.HAND, "Shock").start()) {
            return game.toJson();
        }
    }

    private void isRefused(String text, String... words) throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), text);
        assertThatThrownBy(() -> Tables.ENGINE.load(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("game.json")
                .hasMessageContainingAll(words);
    }

    @Test
    void whatCannotBeOpenedIsRefusedByName() throws IOException {
        isRefused(saved().substring(0, 200), "damaged");
        isRefused(saved().replace("\"life\":20", "\"life\":21"), "damaged");
        isRefused(saved().replace("\"version\":1,", "\"version\":99,"), "version 99");
        isRefused("[".repeat(10_000), "limit");
        isRefused("{}", "not a saved game");
    }

    @Test
    void aFileThatAnEditorSavedAgainOpens() throws IOException {
        String pretty = new ObjectMapper().readTree(saved()).toPrettyString().replace("\n", "\r\n");
        try (Game game = Tables.ENGINE.load(
                Files.writeString(folder.resolve("my game.json"), pretty, StandardCharsets.UTF_16))) {
            assertThat(game.toJson()).isEqualTo(saved());
        }
    }
}
