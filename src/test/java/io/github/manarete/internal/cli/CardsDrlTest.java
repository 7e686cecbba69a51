package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finding the nearest card, and copying it. */
class CardsDrlTest {
    @TempDir
    Path folder;

    private Path cards;

    @BeforeEach
    void writeCards() throws IOException {
        String card = """
                {"object": "card", "layout": "normal", "name": "%s", "mana_cost": "{W}", \
                "type_line": "Creature — Bird", "oracle_text": "%s", "power": "1", "toughness": "1"}
                """;
        cards = Files.writeString(
                folder.resolve("cards.jsonl"),
                card.formatted("Wise \\\"Owl\\\" // end", "When this creature enters, scry 2, then investigate.")
                        + card.formatted("Odd Owl", "When this creature enters, scry 2, then preen.")
                        + card.formatted("Plain Owl", "Flying, first strike"));
    }

    @Test
    void findListsOnlyPlayableCardsNearestFirst() {
        Run run = Run.of("cards", "find", "when CARDNAME enters, scry 2, then preen", "--cards", cards);

        assertThat(run.out())
                .startsWith("Wise \"Owl\" // end\n    When this creature enters, scry 2, then investigate.\n")
                .doesNotContain("Odd Owl");
    }

    @Test
    void findSeesThroughATypoAndSaysWhenNothingIsNear() {
        assertThat(Run.of("cards", "find", "Frist strike", "--top", 1, "--format", "jsonl", "--cards", cards)
                        .out())
                .hasLineCount(1)
                .contains("Plain Owl");
        assertThat(Run.of("cards", "find", "qqqqqqqqq").status()).isEqualTo(1);
    }

    @Test
    void aRenamedCopyWithARuleOfItsOwnPlaysBesideTheOriginal() throws IOException {
        String drl = Run.of("cards", "show", "Panharmonicon", "--drl").out();
        Files.writeString(folder.resolve("organ.drl"), drl.replace("Panharmonicon", "Organ"));
        Path suite = Files.writeString(folder.resolve("organ.yaml"), """
                rules: [organ.drl]
                scenarios:
                  - name: each adds one
                    given:
                      alice: {battlefield: [Organ, Panharmonicon, Soul Warden], hand: [Ornithopter]}
                    steps:
                      - cast: Ornithopter
                      - resolve: all
                      - expect: {alice: {life: 23}}
                """);

        Run run = Run.of("check", suite);

        assertThat(run.out()).as(run.err()).contains("1 passed");
    }

    @Test
    void aCardThatIsReadInPartIsNotPrinted() {
        Run run = Run.of("cards", "show", "Odd Owl", "--drl", "--cards", cards);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("preen", "manarete new");
    }

    @Test
    void aUsersOwnJavaIsShownAsTheyWroteIt() throws IOException {
        Path drl = Files.writeString(folder.resolve("own.drl"), """
                function int two() { return 2; }
                rule "Mine" ruleflow-group "cards" when Cards() then
                    Amount own = scope -> two();
                    game.define(card("Tonic", "{W}", "Instant").line(spell(gainLife(you(), own))));
                end
                """);

        Run run = Run.of("cards", "show", "Tonic", "--drl", "--rules", drl);

        assertThat(run.out()).as(run.err()).contains("function int two()", "scope -> two()", "rule \"Tonic: Mine\"");
    }

    @Test
    void newShowsTheNearestLineAsDrl() {
        Run.of("new", "Odd Owl", "--dir", folder, "--cards", cards);

        assertThat(folder.resolve("odd-owl.drl"))
                .content()
                .contains("// Like Wise \"Owl\"", "//     triggered(\"\", entering(self()), scry(2), investigate())");
    }
}
