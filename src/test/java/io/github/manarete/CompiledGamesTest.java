package io.github.manarete;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Zone;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that the first release saved, with cards compiled from text, go on however those are compiled today. */
class CompiledGamesTest {
    private static final String TWO_TRIGGERS =
            "When this creature enters and whenever you cast an instant spell, you gain 2 life.";

    @TempDir
    Path folder;

    static List<Story> stories() {
        return Stories.all();
    }

    @ParameterizedTest
    @MethodSource("stories")
    void aGameSavedAtAnyQuestionPlaysOnToTheSameEnd(Story story) throws IOException {
        List<String> saved = saved(story.toString());
        assertThat(saved).hasSizeGreaterThan(2);
        for (int line = 0; line < saved.size(); line++) {
            String[] fields = saved.get(line).split("\t", 2);
            try (Game game = Stories.ENGINE.fromJson(fields[1])) {
                story.playOn(game, Integer.parseInt(fields[0]), made -> {});
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(story + ", from line " + (line + 1) + ": " + e.getMessage(), e);
            }
        }
    }

    @Test
    void aCopyHasAllOfALineThatNowMakesFewerAbilities() throws IOException {
        Engine merged = engineWith(TWO_TRIGGERS, "Whenever you cast an instant spell, you gain 2 life.");

        assertCopyIsWhole(merged, last("entering-as-a-copy"), "Wax Double", "Twice Herald");
    }

    @Test
    void aCopyHasAllOfALineThatNowMakesMoreAbilities() throws IOException {
        Engine split = engineWith("{1}: This creature gets +1/+1 until end of turn.", TWO_TRIGGERS);
        String beforeItIsActivated = saved("token-copy").stream()
                .filter(line -> line.startsWith("2\t"))
                .findFirst()
                .orElseThrow();

        assertCopyIsWhole(split, beforeItIsActivated, "Gate Herald", "Gate Herald");
    }

    private static void assertCopyIsWhole(Engine engine, String line, String copy, String original) {
        List<AbilityDefinition> printed = engine.card(original).faces().get(0).abilities();
        try (Game game = engine.fromJson(line.split("\t", 2)[1])) {
            assertThat(game.board().in(Zone.BATTLEFIELD, Tables.ANN))
                    .filteredOn(object -> Story.label(object).equals(copy))
                    .singleElement()
                    .satisfies(object -> assertThat(object.abilities()).isEqualTo(printed));
        }
    }

    /** Other words stand in for another compiler. */
    private Engine engineWith(String words, String instead) throws IOException {
        String cards = Files.readString(Stories.FOLDER.resolve("cards.jsonl"));
        assertThat(cards).contains(words);
        return Engine.builder()
                .cards(Files.writeString(folder.resolve("cards.jsonl"), cards.replace(words, instead)))
                .build();
    }

    private static String last(String story) throws IOException {
        List<String> saved = saved(story);
        return saved.get(saved.size() - 1);
    }

    private static List<String> saved(String story) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Stories.FOLDER.resolve(story + ".tsv.gz")))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
    }
}
