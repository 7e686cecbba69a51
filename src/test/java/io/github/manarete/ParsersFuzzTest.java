package io.github.manarete;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.host.saving.Resealing;
import io.github.manarete.internal.host.simulation.TestDecks;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded mutations of good input are accepted or refused with a message, and never crash. More: -Dmanarete.tries=N. */
class ParsersFuzzTest {
    private static final int TRIES = Integer.getInteger("manarete.tries", 400);
    private static final List<String> SCRAPS = List.of(
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            "\"",
            "'",
            ":",
            ",",
            ".",
            "-",
            "/",
            "\n",
            "\t",
            " ",
            "0",
            "-1",
            "99999999999",
            "2147483647",
            "X",
            "—",
            "•",
            "&a ",
            "*a",
            "<",
            ">",
            "\\",
            "#",
            "é",
            "\0",
            "null",
            " and ",
            " or ",
            "target ");

    @TempDir
    Path folder;

    private static String mutated(String text, Random random) {
        StringBuilder changed = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int from = random.nextInt(changed.length() + 1);
            int to = Math.min(changed.length(), from + random.nextInt(12));
            int other = random.nextInt(text.length());
            changed.replace(
                    from,
                    random.nextBoolean() ? from : to,
                    switch (random.nextInt(3)) {
                        case 0 -> "";
                        case 1 -> SCRAPS.get(random.nextInt(SCRAPS.size()));
                        default -> text.substring(other, Math.min(text.length(), other + random.nextInt(30)));
                    });
        }
        return changed.toString();
    }

    private static void fuzz(
            List<String> samples, Class<? extends RuntimeException> refusal, ThrowingConsumer<String> parser) {
        Random random = new Random(1);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            String text = mutated(samples.get(attempt % samples.size()), random);
            Throwable thrown = catchThrowable(() -> parser.acceptThrows(text));
            if (thrown != null && !refusal.isInstance(thrown)) {
                throw new AssertionError("crashed on:\n" + text, thrown);
            }
        }
    }

    @Test
    void cardText() {
        io.github.manarete.internal.cards.text.CardCompiler compiler =
                TestDecks.RULES.catalogue().compiler();
        List<String> texts = List.of(
                "Flying, ward {2}\nWhenever another creature you control dies, you may pay {1}{B}. If you do, draw two cards.",
                "{X}, {T}, Sacrifice a land: Create X 2/2 green Wolf creature tokens with \"{T}: Add {G}.\"",
                "When this creature enters, choose one —\n• Target player mills 3 cards.\n• Put 2 +1/+1 counters on it.",
                "Kicker {2}{R}\nOther Elves you control get +1/+1 as long as you have 10 or more life.\nCrew 3");
        fuzz(
                texts,
                InputException.class,
                text -> compiler.read(new CardData(
                        "Test",
                        "normal",
                        List.of(new CardData.Face(
                                "Test", "{1}", "Creature — Elf", text, "1", "1", null, null, null)))));
    }

    @Test
    void mana() {
        fuzz(List.of("{X}{12}{W/U}{B/P}{2/G}{S}{C}"), IllegalArgumentException.class, ManaCost::of);
        fuzz(List.of("GGC", "{W}{U}"), IllegalArgumentException.class, Mana::of);
    }

    @Test
    void decks() {
        List<String> lists = List.of(
                "Deck\n20 Mountain (M21) 270\n4x Shock *F*\n\nSideboard\n2 Gray Ogre\nCommander\n1 Gandalf the White",
                "<?xml version=\"1.0\"?><Deck><Cards Quantity=\"4\" Sideboard=\"false\" Name=\"Shock\"/></Deck>");
        fuzz(lists, BadInputException.class, text -> Tables.ENGINE.deck("Ann", text));
    }

    @Test
    void suites() {
        Runners runners = new Runners(Runners.Settings.DEFAULT);
        String good = """
                cards: [{name: Cub, mana_cost: "{G}", type_line: Creature, power: 1, toughness: 1}]
                scenarios:
                  - name: one
                    start: {turn: 3, step: main1}
                    given:
                      alice: {life: 5, pool: RG, hand: [Shock], battlefield: [2 Cub, {token: 1/1 red Elf creature}]}
                      bob: {battlefield: [{card: Gray Ogre, as: ogre, counters: {+1/+1: 2}}]}
                    steps:
                      - {cast: Shock, targets: [{card: ogre, nth: 1}], answers: [{may: yes}]}
                      - resolve: 1
                      - expect: {bob: {life: 20}, objects: [{card: ogre, pt: 4/4, damage: 2}]}
                """;
        fuzz(List.of(good), InputException.class, text -> {
            Suite suite = SuiteReader.read(Files.writeString(folder.resolve("suite.yaml"), text));
            SuiteRunner runner = runners.of(suite);
            suite.scenarios()
                    .forEach(item -> assertThat(runner.run(item).message()).doesNotContain("the engine failed"));
        });
    }

    @Test
    void savedGames() throws IOException {
        ObjectMapper json = new ObjectMapper();
        String saved;
        try (Game game = Tables.table()
                .with(Tables.ANN, Zone.HAND, "Shock")
                .with(Tables.ANN, Zone.BATTLEFIELD, "Mountain")
                .start()) {
            game.answer(Tables.cast(game, "Shock"));
            saved = game.toJson();
        }
        fuzz(List.of(saved), BadInputException.class, text -> Tables.ENGINE
                .fromJson(text)
                .close());
        fuzz(List.of(json.readTree(saved).path("content").toString()), BadInputException.class, text -> {
            if (catchThrowable(() -> json.readTree(text)) == null) {
                Tables.ENGINE.fromJson(Resealing.seal(json.readTree(text))).close();
            }
        });
    }
}
