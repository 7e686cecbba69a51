package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Lim-Dûl's Cohort, the 2nd: Return                | lim-duls-cohort-the-2nd-return
            ../"); end */ // \\u0022 <b> $x %s {G} # then \\ | end-u0022-b-x-s-g-then
            Soul Warden                                      | soul-warden
            Ornithopter                                      | ornithopter
            Plains                                           | plains
            """)
    void whatItWritesRunsAsItStands(String name, String stem) {
        assertThat(Run.of("new", "--dir", folder.resolve("my cards"), name).status())
                .isZero();

        Run run = Run.of("check", folder.resolve("my cards/" + stem + ".yaml"));

        assertThat(run.out()).as(run.err()).startsWith("ok    " + name + " (").contains("2 passed");
    }

    @Test
    void overwritesNothing() throws IOException {
        Path suite = Files.writeString(folder.resolve("cub.yaml"), "mine");

        Run run = Run.of("new", "--dir", folder, "Cub");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cub.yaml: this file exists");
        assertThat(suite).hasContent("mine");
        assertThat(folder.resolve("cub.drl")).doesNotExist();
    }

    @Test
    void refusesControlCharactersInAName() {
        assertThat(Run.of("new", "--dir", folder, "a\nend").err()).contains("\"a\\u000aend\" cannot be");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gibber \\\"twice\\\" \\\\u0022 */ end.", "Gibber — \\n• Twice.\\n• \\u001b[2J."})
    void scaffoldsOnlyTheLinesThatWereNotRead(String unread) throws IOException {
        Path cards = Files.writeString(folder.resolve("cards.json"), """
            {"object": "card", "layout": "normal", "name": "Odd Owl", "mana_cost": "{W}", "type_line": "Creature — Bird",
             "oracle_text": "Flying\\n%s", "power": "1", "toughness": "1"}""".formatted(unread));

        assertThat(Run.of("new", "--dir", folder, "--cards", cards, "odd owl").status())
                .isZero();

        assertThat(folder.resolve("odd-owl.drl"))
                .content()
                .contains("defineLine(\"Odd Owl/2\"")
                .doesNotContain("Flying");
        assertThat(Run.of("check", folder.resolve("odd-owl.yaml"), "--cards", cards)
                        .out())
                .contains("1 unsupported", "Odd Owl/2, which does nothing");
        Path drl = folder.resolve("odd-owl.drl");
        assertThat(Run.of("cards", "show", "Odd Owl", "--cards", cards, "--rules", drl)
                        .out())
                .contains("not playable");
        Files.writeString(drl, Files.readString(drl).replace("byRule(", "noBehavior("));
        assertThat(Run.of("check", folder.resolve("odd-owl.yaml"), "--cards", cards)
                        .out())
                .contains("1 passed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cards | game.defineLine("Odd Owl/1", byRule("x")); | owl.drl:3: Odd Owl/1 does nothing yet
        cards | game.defineLine("Odd Awl/1", keyword("haste")); | owl.drl:3: the card data has no "Odd Awl". Did you mean "Odd Owl"?
        cards | game.defineLine("Odd Owl/2", keyword("haste")); | owl.drl:3: no card has a line with the key "Odd Owl/2"
        stack | game.defineLine("Odd Owl/1", keyword("haste")); | owl.drl:3: this game.defineLine belongs in ruleflow-group "cards"
        """)
    void aLineThatWouldDoNothingIsNamed(String group, String consequence, String message) throws IOException {
        Path cards = Files.writeString(folder.resolve("cards.json"), """
            {"object": "card", "layout": "normal", "name": "Odd Owl", "type_line": "Artifact", "oracle_text": "Preen"}""");
        Path drl = Files.writeString(
                folder.resolve("owl.drl"),
                "rule \"Owl\" ruleflow-group \"%s\"\nwhen Cards()\nthen %s\nend".formatted(group, consequence));

        assertThat(Run.of("cards", "show", "Odd Owl", "--cards", cards, "--rules", drl)
                        .err())
                .contains(message);
    }
}
