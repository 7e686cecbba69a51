package io.github.manarete.internal.suite.reading;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.fact.Step;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.model.Given;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScenarioStep;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReaderTest {
    static final String EVERY_KEY = """
            suite: All of it
            rules: [cards]
            cards: [{name: Own Bear, mana_cost: "{G}", type_line: Creature, power: 1, toughness: 1, rarity: rare}]
            scenarios:
              - name: every key
                note: It need not be playable.
                tags: [one, two]
                cites: [603.10, 603.2d]
                players: [ann, no, cy]
                start: {turn: 4, step: begin-combat, active: cy}
                seed: -7
                answering: every
                given:
                  answers: [{choose: red}]
                  cy: {life: 40, pool: CGG, counters: {poison: 2}, lands-played: 1, commander-damage: {boss: 3}}
                  ann:
                    library: []
                    command: [{card: Own Bear, as: boss, commander: true, times-cast: 2}]
                    battlefield:
                      - 3 Forest
                      - {card: Own Bear, count: 2, tapped: true, damage: 1, counters: {}, owner: cy, sick: true}
                      - {card: Siege, face: Back, protector: cy, attached-to: boss, face-down: true, token: true}
                      - {token: Treasure}
                steps:
                  - cast: {card: Shock, of: ann, in: hand, nth: 2}
                    by: ann
                    targets: [cy, {target: {ability-of: boss}, amount: 2}]
                    modes: [2, 1]
                    x: 3
                    life: 1
                    with: [kicker, kicker]
                    face: Shock
                    pay: [2 Forest, {tap: boss, mana: G, ability: "{T}"}]
                  - {play: Forest}
                  - {activate: boss, ability: "+1"}
                  - {tap: Forest, mana: "{G}"}
                  - resolve: 2
                    answers:
                      - {choose: [], by: ann, for: boss}
                      - {mode: 1, refused: true}
                      - {may: yes, pay: []}
                      - {number: 3}
                      - {divide: [{target: cy, amount: 1}]}
                      - {stack: [boss, {of: boss, ability: dies}, {card: Forest, of: ann}]}
                      - {replace: boss}
                      - {coin: lose}
                      - {die: 20}
                      - {cast: Shock, targets: [cy]}
                  - goto: {turn: 6, step: end}
                  - attack: [boss, {with: boss, at: cy}]
                  - block: [{with: boss, at: boss}]
                  - {move: [boss], to: library, under: cy, position: bottom}
                  - {give: boss, to: cy}
                  - concede: cy
                  - can: {attack: [boss]}
                  - cannot: {tap: boss, because: 107.5}
                  - expect:
                      ann: {life: -1, pool: none, counters: {energy: 0}, lost: no, won: no, hand: 0, exile: [Forest]}
                      stack: {top: [Shock]}
                      graveyard: {Forest: 1}
                      triggered: {boss: 0}
                      turn: 6
                      step: end
                      active: cy
                      draw: true
                      objects:
                        - {card: boss, count: 1, pt: -1/3, is: [face-down], lacks: [flying], could-produce: GW}
            """;

    private static final Set<String> CARDS =
            Set.of("Forest", "Elesh Norn, Mother of Machines", "Yarok, the Desecrated", "Circle of Protection: Red");

    static Scenario first(String suite) {
        return ScenarioReader.read(
                SuiteReader.read(Path.of("t.yaml"), suite).scenarios().get(0), CARDS::contains);
    }

    /** A scenario whose other keys begin on line 3. */
    private static Scenario scenario(String keys) {
        return first("scenarios:\n  - name: a\n" + keys.indent(4));
    }

    @Test
    void readsEveryKey() {
        Scenario scenario = first(EVERY_KEY);

        assertThat(scenario.cites()).containsExactly("603.10", "603.2d");
        assertThat(scenario.players()).containsExactly("ann", "no", "cy");
        assertThat(scenario.start()).isEqualTo(new Scenario.Start(4, Step.BEGIN_COMBAT, "cy"));
        assertThat(scenario.given().players())
                .extracting(Given.Holdings::player)
                .containsExactly("cy", "ann", "no");
        assertThat(scenario.given().entries())
                .extracting(entry ->
                        entry.count() + " " + entry.name() + " " + entry.zone().word())
                .containsExactly(
                        "40 Wastes library",
                        "1 Own Bear command",
                        "3 Forest battlefield",
                        "2 Own Bear battlefield",
                        "1 Siege battlefield",
                        "1 Treasure battlefield",
                        "40 Wastes library");
        assertThat(scenario.steps()).extracting(ScenarioStep::line).startsWith(25, 34, 35, 36, 37, 49);
        assertThat(scenario.steps().get(4).answers().toString())
                .isEqualTo("[{choose: [], by: ann, for: boss}, {mode: 1, refused: true}, {may: yes}, {number: 3},"
                        + " {divide: [1 to cy]}, {stack: [boss, {of: boss, ability: dies}, {card: Forest, of: ann}]},"
                        + " {replace: boss}, {coin: lose}, {die: 20}, {cast: Shock}]");
    }

    static Stream<Arguments> sameMeaning() {
        String elesh = "given: {alice: {hand: [\"2 Elesh Norn, Mother of Machines\", Forest]}}";
        String circle = "steps:\n- {cast: \"Circle of Protection: Red\", by: bob}";
        String count = "steps:\n- expect: {exile: {Forest: 1, \"Yarok, the Desecrated\": 2}}";
        return Stream.of(
                Arguments.of(elesh, "given: {alice: {hand: [2 Elesh Norn, Mother of Machines, Forest]}}"),
                Arguments.of(elesh, "given: {alice: {hand: [“2x Elesh Norn, Mother of Machines”, ‘Forest’]}}"),
                Arguments.of(
                        elesh,
                        "Given: {ALICE: {Hand: [{card: Elesh Norn, Mother of Machines, count: 2}, 1 x Forest]}}"),
                Arguments.of(circle, "steps:\n- {cast: Circle of Protection: Red, by: Bob}"),
                Arguments.of(circle, "steps:\n- cast: Circle of Protection: Red  # why not\n  by: bob"),
                Arguments.of(count, "steps:\n- expect: {exile: {Forest: 1, Yarok, the Desecrated: 2}}"),
                Arguments.of(
                        "given: {bob: {hand: [Forest, \"Circle of Protection: Red\"]}}",
                        "given: {bob: {hand: [Forest, Circle of Protection: Red]}}"),
                Arguments.of(
                        "steps:\n- expect: {exile: {\"Circle of Protection: Red\": 1}}",
                        "steps:\n- expect: {exile: {Circle of Protection: Red: 1}}"),
                Arguments.of("given: {bob: {pool: G}}", "given: {bob: {pool: {G}}}"),
                Arguments.of("given: {bob: {pool: GGC}}", "given: {bob: {pool: {C}{G}{G}}}"),
                Arguments.of(
                        "steps:\n- {activate: Forest, ability: \"{T}: Add {G}\"}",
                        "steps:\n- {activate: Forest, ability: {T}: Add {G}}"),
                Arguments.of(
                        "steps:\n- activate: Forest\n  ability: \"{2}, {T}: Draw\"",
                        "steps:\n- activate: Forest\n  ability: {2}, {T}: Draw"),
                Arguments.of("note: \"he said “no”\"", "note: he said “no”"),
                Arguments.of(
                        "given: {alice: {life: 3, pool: G}, bob: {life: 4, pool: G}}",
                        "given: {alice: &a {life: 3, pool: G}, bob: {<<: *a, life: 4}}"));
    }

    @ParameterizedTest
    @MethodSource("sameMeaning")
    void takesYamlsTrapsWhereTheMeaningIsClear(String careful, String careless) {
        assertThat(scenario(careless)).isEqualTo(scenario(careful));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            stpes: []                                        | unknown key "stpes" in a scenario | Did you mean "steps"?
            given: {alcie: {}}                               | unknown key "alcie"               | Did you mean "alice"?
            given: {bob: {graveyrd: []}}                     | unknown key "graveyrd"            | "graveyard"
            given: {bob: {life: 1, life: 2}}                 | "life" appears twice              | Keep one
            given: {bob: {life: lots}}                       | expected a whole number           | Write a whole number
            given: {bob: {pool: 2G}}                         | "2G" is not mana                  | WUBRGC
            given: {bob: {hand: [99999999999 Forest]}}       | out of range                      | 0 to 10000
            given: {bob: {hand: [6000 Forest, 6000 Forest]}} | limit of 10000 objects            | fewer
            given: {bob: {hand: [{card: Forest, as: Bob}]}}  | already names                     | another label
            given: {bob: {hand: [{card: X, tapped: true}]}}  | only for permanents               | Take it out
            given: {bob: {hand: [{as: x}]}}                  | needs "card"                      | Add
            players: [ann, Ann]                              | two players                       | another name
            players: [ann, stack]                            | a key of the format               | another name
            answering: strcit                                | unknown way of answering          | "strict"
            steps: [{cannot: {cast: X, because: timing}}]    | not a rule number                 | 603.2d
            steps: [{goto: upkep}]                           | unknown step "upkep"              | "upkeep"
            steps: [{cast: X, play: Y}]                      | both "cast" and "play"            | its own
            steps: [{play: X, targets: [bob]}]               | does not go with "play"           | face
            steps: [{by: bob}]                               | does not say what it is           | cast
            steps: [{cast: X, by: bbo}]                      | unknown player "bbo"              | "bob"
            steps: [{cannot: {cast: X}, because: 302.6}]     | belongs inside                    | cannot:
            steps: [{can: {cast: X, because: 302.6}}]        | unknown key "because"             | cast
            steps: [{resolve: everything}]                   | cannot resolve                    | all
            steps: [{resolve: 1, answers: [{may: maybe}]}]   | expected yes or no                | true
            steps: [{expect: {objects: [{pt: big}]}}]        | not a power and a toughness       | 3/3
            steps: [{expect: {bob: {lief: 1}}}]              | unknown key "lief"                | "life"
            steps: [{expect: {bob: {life:20}}}]              | unknown key "life:20"             | life
            """)
    void namesTheLineTheCauseAndWhatToTry(String keys, String problem, String hint) {
        assertThatThrownBy(() -> scenario(keys)).isInstanceOfSatisfying(InputException.class, e -> {
            assertThat(e.getMessage()).startsWith("t.yaml:3: ");
            assertThat(e.problem()).contains(problem);
            assertThat(e.hint()).contains(hint);
        });
    }

    static Stream<Arguments> unusable() {
        String bomb = IntStream.range(1, 12)
                .mapToObj(i -> "k" + i + ": &k" + i + " [" + ("*k" + (i - 1) + ", ").repeat(9) + "]\n")
                .collect(joining("", "k0: &k0 x\n", ""));
        String deepByAlias = IntStream.range(1, 60)
                .mapToObj(i -> "k" + i + ": &k" + i + " [*k" + (i - 1) + "]\n")
                .collect(joining("", "k0: &k0 x\n", ""));
        return Stream.of(
                Arguments.of("# nothing\n", "t.yaml: this file is empty"),
                Arguments.of("scenarios: []", "t.yaml:1: \"scenarios\" is not a list"),
                Arguments.of("suite: a\nscenario: []", "t.yaml:2: unknown key \"scenario\""),
                Arguments.of("scenarios:\n  - name: a\n    steps: [{cast: X}\n  - name: b\n", "opens on line 3"),
                Arguments.of("scenarios:\n  - name: a\n\tsteps: []\n", "no tabs"),
                Arguments.of("scenarios:\n  - name: a\u0007\n", "t.yaml:2: YAML does not allow the character U+0007"),
                Arguments.of("scenarios: [{name: a}]\n---\nscenarios: []", "t.yaml:3: a second YAML document"),
                Arguments.of("scenarios: &all [*all]", "no anchor &all"),
                Arguments.of("cards: [{name: a, type_line: Land, oracle_txt: b}]\nscenarios: [{}]", "\"oracle_text\"?"),
                Arguments.of("scenarios: " + "[".repeat(100_000), "deeper than the limit of 50"),
                Arguments.of(deepByAlias, "deeper than the limit of 50"),
                Arguments.of(bomb, "limit of 1000000 values"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("unusable")
    void refusesAWholeFile(String text, String message) {
        assertThatThrownBy(() -> SuiteReader.read(Path.of("t.yaml"), text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```yaml\nscenarios:\n  - name: a b\n    seed: 2\n```\n",
                "\nscenarios:\n\t- name: a b\n\t\tseed: 2\n",
                "\nscenarios:\n\u00a0\u00a0- name:\u00a0a\u00a0b\n    seed: 2\n"
            })
    void takesWhatWasPastedIn(String text) {
        assertThat(first(text)).isEqualTo(first("\nscenarios:\n  - name: a b\n    seed: 2\n"));
    }

    @Test
    void listsScenariosHoweverMalformed() {
        Suite suite = SuiteReader.read(Path.of("dir/t.yaml"), """
                rules: own.drl
                scenarios:
                  - {name: a, tags: [x]}
                  - just words
                  - {name: a}
                """);

        assertThat(suite.title()).isEqualTo("t.yaml");
        assertThat(suite.rules()).containsExactly(new Suite.RulesPath(Path.of("dir/own.drl"), 1));
        assertThat(suite.scenarios()).extracting(Suite.Item::name).containsExactly("a", "scenario 2", "a");
        assertThatThrownBy(() -> ScenarioReader.read(suite.scenarios().get(2), CARDS::contains))
                .hasMessageStartingWith(
                        "t.yaml:5: the scenario on line 3 has the same name".replace("t.yaml", suite.file()));
    }

    @Test
    void damagedSuitesAreReadOrRefusedAndNeverCrash() {
        Random random = new Random(1);
        String noise = ":,{}[]-&*#\"'“”|>!%@\\\n\t 0x~?";
        int refused = 0;
        for (int round = 0; round < 1_500; round++) {
            StringBuilder text = new StringBuilder(EVERY_KEY);
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int at = random.nextInt(text.length() - 8);
                int start = random.nextInt(noise.length());
                text.replace(at, at + random.nextInt(8), noise.substring(start, start + random.nextInt(2)));
            }
            try {
                first(text.toString());
            } catch (InputException e) {
                assertThat(e.hint()).isNotEmpty();
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 1_499);
    }

    @Test
    @EnabledIfSystemProperty(named = "manarete.shared", matches = ".+")
    void readsEveryRecordedAndReportedScenario() {
        Path shared = Path.of(System.getProperty("manarete.shared"));
        List<Scenario> scenarios = Stream.of("peer-scenarios", "reported")
                .flatMap(folder -> SuiteFiles.under(shared.resolve(folder)).stream())
                .flatMap(file -> SuiteReader.read(file).scenarios().stream())
                .map(item -> ScenarioReader.read(item, name -> false))
                .toList();

        assertThat(scenarios).isNotEmpty().allMatch(Scenario::checksSomething);
    }
}
