package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Color;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.data.TypedMana;
import io.github.manarete.internal.files.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Custom sets, as designers' programs save them. */
class SetFilesTest {
    private static final String CSV = """
            My set;;;;;;
            Card Name;Color;Mana Cost;Type;Subtype;Rules Text;P/T;Artist's mood
            Quarry Heron;Gold;1w/uW;Creature;bird;"Flying
            When ~ comes into play, gain 2 life.";2/3;
            ;;;;;;
            Harpooner;W;W;Creature;Human;Frist strike;1/1
            Dated;W;W;Creature;Human;;02-Feb
            """;

    private static final String HERON = """
            card:
            \tname: Quarry Heron
            \tcasting_cost: 1W/UW
            \tsuper_type: <word-list-type>Creature</word-list-type>
            \tsub_type: <word-list-race>Bird</word-list-race><soft><atom-sep> </atom-sep></soft>\
            <word-list-class></word-list-class>
            \trule_text:
            \t\t<kw-A><nospellcheck>Flying</nospellcheck><atom-reminder-core> \
            <i-auto>(It's (very) high.)</i-auto></atom-reminder-core></kw-A>
            \t\tWhen <atom-cardname><nospellcheck>Old Name</nospellcheck></atom-cardname> comes into<soft-line>
            \t\t</soft-line>play, gain 2 life.
            \tflavor_text: <i-flavor>Caw.</i-flavor>
            \tpower: 2
            \ttoughness: 3
            """;

    private static final String MSE = """
            \uFEFFmse version: 2.0.0
            game: magic
            include file: card heron
            include file: ../outside
            card:
            \tname: Maren
            \tcasting cost: 2H/U
            \tsuper type: Legendary Planeswalker
            \trule text:
            \t\tAdd <sym-auto>UU</sym-auto>.
            \t\t<i>Deep Thought</i> — Draw a card.
            \tloyalty: 3
            \tloyalty cost 1: +1
            \tloyalty cost 2: -2
            card:
            \tname: Cub
            \tcasting cost: G
            \tsuper type: Creature
            \trule text: <sym>2G</sym>, <sym>T</sym>: Transform <atom-cardname></atom-cardname>.
            \tpower: 1
            \ttoughness: 1
            \tname 2: Bruin
            \tsuper type 2: Creature
            \tcard color 2: green
            \tpower 2: 4
            \ttoughness 2: 4
            card:
            \tname: Tale
            \tsuper type: Enchantment
            \tsub type: Saga
            \tlevel 1 text: Scry 1.
            \tlevel 2 text: Scry 2.
            \tlevel 3 text: Scry 3.
            card:
            \tstylesheet: m15-token
            \tname: Chick
            """;

    @TempDir
    private Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path zipped() throws IOException {
        Path file = folder.resolve("mine.mse-set");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> entry :
                    Map.of("set", MSE, "card heron", HERON, "image1", "\0").entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }

    private static CardData card(Path file, String name) {
        return CardFile.read(file).cards().find(name).orElseThrow();
    }

    @Test
    void everyFormatGivesTheSameCard() throws IOException {
        write("card heron", HERON);
        List<Path> files = List.of(
                write("set.csv", CSV),
                zipped(),
                write("set", MSE),
                folder,
                write("set.txt", """
                        cards:
                          - name: Quarry Heron
                            mana_cost: {1}{W/U}{W}
                            type_line: Creature - Bird
                            text: [Flying, "When ~ comes into play, gain 2 life."]
                            pt: 2/3
                            rarity: common
                        """),
                write("set.xml", """
                        <cockatrice_carddatabase version="4"><cards><card><name>Quarry Heron</name><text>Flying
                        When ~ comes into play, gain 2 life.</text>
                        <prop><type>Creature - Bird</type><manacost>1W/UW</manacost><pt>2/3</pt></prop>
                        </card></cards></cockatrice_carddatabase>
                        """));

        assertThat(files)
                .allSatisfy(file -> assertThat(card(file, "Quarry Heron").faces())
                        .containsExactly(new CardData.Face(
                                "Quarry Heron",
                                "{1}{W/U}{W}",
                                "Creature — Bird",
                                "Flying\nWhen ~ comes into play, gain 2 life.",
                                "2",
                                "3",
                                null,
                                null,
                                null)));
    }

    @Test
    void magicSetEditorsFramesBecomeText() throws IOException {
        Path set = zipped();

        assertThat(card(set, "Maren").faces().get(0))
                .extracting(CardData.Face::manaCost, CardData.Face::oracleText, CardData.Face::loyalty)
                .containsExactly("{2}{U/P}", "+1: Add {U}{U}.\n-2: Draw a card.", "3");
        assertThat(card(set, "Tale").faces().get(0).oracleText()).isEqualTo("I — Scry 1.\nII — Scry 2.\nIII — Scry 3.");
        assertThat(card(set, "Bruin").layout()).isEqualTo("transform");
        assertThat(card(set, "Bruin").faces().get(1).colors()).containsExactly(Color.GREEN);
        assertThat(Run.of("cards", "coverage", set).out()).startsWith("4 of 5");
        assertThat(CardFile.read(set).warnings()).singleElement().asString().contains(":4: ../outside is left out");
    }

    @Test
    void coverageOfOneSetSaysWhatIsLeftAndWhere() throws IOException {
        Path set = write("set.csv", CSV);
        Path others = write("others.yaml", "- {name: Riddle, type: Artifact, text: Nobody can read this.}");

        Run run = Run.of("cards", "coverage", set, "--cards", others);

        assertThat(run.out())
                .startsWith("1 of 3 cards are playable")
                .contains("set.csv:6: Harpooner", "not understood: Frist strike", "Did you mean: First strike")
                .doesNotContain("Riddle");
        assertThat(run.err()).contains("set.csv:7: Dated is left out: \"02-Feb\"", "\"Artist's mood\"");
    }

    @Test
    void aSetIsPlayedWithRealCardsAndItsRefusalsSayWhatToWrite() throws IOException {
        Path set = write("set.csv", CSV);
        Path suite = write("suite.yaml", """
                cards:
                  - {name: Horn, mana_cost: 1W, type_line: artifact, oracle_text: "Tap: Gain 1 life"}
                scenarios:
                  - name: the heron
                    given: {alice: {hand: [Quarry Heron], battlefield: [Plains, Plains, Island, Horn]}}
                    steps:
                      - cast: Quarry Heron
                      - resolve: all
                      - activate: Horn
                      - resolve: all
                      - expect: {alice: {life: 23}, bob: {life: 20}}
                  - name: the harpooner
                    given: {alice: {hand: [Harpooner]}}
                    steps:
                      - expect: {alice: {hand: 1}}
                """);

        assertThat(Run.of("check", suite, "--cards", set).out())
                .contains("1 passed, 1 unsupported", "Did you mean: First strike");
        assertThat(Run.of("deck", write("deck.txt", "4 Harpooner\n20 Plains"), "--cards", set)
                        .out())
                .contains("Did you mean: First strike");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.yaml | cards: [{name: A, type: Land, orcale_text: Flying}] | Did you mean "oracle_text"?
            a.yaml | suite: no cards | there are no cards in this file
            a.yaml | cards: [{name: A, type: Creature}] | it has no power
            a.csv | Name,Cost,Type,Wording | no column has the cards' rules text, and these are not known: "Wording"
            a.csv | Name,Cost,Type,Text~A,1,Instant,Draw a card, then scry 1. | more cells than there are columns
            a.csv | Name,Cost,Type,Text~A,1,Instant,"Draw | a.csv:2: a quotation mark
            set | mse version: 2.0.0~game: yugioh | this set is for the game "yugioh"
            """)
    void aFileThatWouldLoseSomethingIsRefused(String name, String text, String message) throws IOException {
        Path file = write(name, text.replace('~', '\n'));

        assertThatThrownBy(() -> CardFile.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2ww | {2}{W}{W}
            {2W} | {2}{W}
            X(R/G) | {X}{R/G}
            10 G/P | {10}{G/P}
            2/W2/W | {2/W}{2/W}
            2(WU) | 2(WU)
            {WU} | {WU}
            free | free
            """)
    void aCostIsReadUnlessItCouldMeanTwoThings(String typed, String read) {
        assertThat(TypedMana.cost(typed)).isEqualTo(read);
    }
}
