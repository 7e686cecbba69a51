package io.github.manarete.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class CheckCommandTest {
    private static final String GOOD = """
            suite: Café
            scenarios:
              - name: a Forest taps
                tags: [mana]
                given: {alice: {battlefield: [Forest, "Gaea's Cradle"]}}
                steps: [{tap: Forest}, {expect: {alice: {pool: G}}}]
            """;
    private static final String MIXED = """
            suite: Mixed
            cards:
              - {name: Own Bear, mana_cost: "{G}", type_line: Creature — Bear, power: "3", toughness: "1"}
              - {name: Riddle, type_line: Artifact, oracle_text: Nobody can read this.}
            scenarios:
              - name: wrong
                steps:
                  - expect: {bob: {life: 18}}
              - name: malformed
                stepz: []
              - name: unreadable
                given: {bob: {hand: [Riddle]}}
                steps: [{expect: {turn: 1}}]
              - name: right
                given: {bob: {battlefield: [Own Bear]}}
                steps: [{expect: {objects: [{pt: 3/1, is: [green, Bear]}]}}]
            """;
    private static final String MARKUP = """
            suite: "<b>&\\e[2J"
            scenarios:
              - name: "]]> \\"\\e[31m\\0\\u202e\\u009b\\n"
                steps: [{expect: {exile: {"<i>\\e]0;x\\a": 0}}}]
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolve("..").normalize());
        return Files.writeString(file, text);
    }

    private static List<JsonNode> lines(Run run) throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(run.out())
                .readAll();
    }

    private static List<String> names(Object... arguments) throws IOException {
        Object[] all = Stream.concat(Stream.of("check", "--format", "jsonl"), Arrays.stream(arguments))
                .toArray();
        return lines(Run.of(all)).stream()
                .map(line -> line.get("name").asText())
                .toList();
    }

    @Test
    void aWarningFailsOnlyAStrictCheck() {
        String file = "src/test/resources/accidents.yaml";
        Run lenient = Run.of("check", file, "--name", "a rule that does not exist", "--format", "jsonl");
        Run strict = Run.of("check", file, "--name", "a rule that does not exist", "--strict");

        assertThat(lenient.status()).isZero();
        assertThat(lenient.err()).contains("warning: ", "accidents.yaml:", "there is no rule 603.2zz");
        assertThat(lenient.out()).contains("\"status\":\"passed\"", "\"warnings\":[");
        assertThat(strict.status()).isEqualTo(1);
        assertThat(strict.out()).contains("1 error", "there is no rule 603.2zz");
    }

    @Test
    void passingSuitesGetALineEachAndStatusZero() throws IOException {
        Path file = write("with space/good.yml", GOOD);

        Run run = Run.of("check", folder, file);

        assertThat(run.out())
                .startsWith("ok    Café (" + file + "): 1 passed\n1 scenario in ")
                .endsWith(": 1 passed\n");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void failuresShowTheirLineAndBothValues() throws IOException {
        Path file = write("mixed.yaml", MIXED);

        Run run = Run.of("check", file);

        assertThat(run.out())
                .contains("  failed: wrong\n    " + file + ":8: bob's life\n      expected: 18\n      found:    20\n")
                .contains(file + ":10: unknown key \"stepz\"")
                .endsWith(": 1 passed, 1 failed, 1 unsupported, 1 error\n")
                .doesNotContain("Exception");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void jsonLinesHasOneObjectForEachScenarioAndNothingElse() throws IOException {
        Path file = write("mixed.yaml", MIXED);
        write("broken.yaml", "scenarios: [");

        Run run = Run.of("check", "--format", "jsonl", folder);

        List<JsonNode> lines = lines(run);
        assertThat(run.out().lines()).hasSize(4);
        assertThat(lines)
                .extracting(line -> line.get("status").asText())
                .containsExactly("failed", "error", "unsupported", "passed");
        assertThat(lines.get(2).get("cards").toString()).isEqualTo("[\"Riddle\"]");
        assertThat(lines.get(3).get("file").asText()).isEqualTo(file.toString());
        assertThat(lines.get(3).get("message").asText()).isEmpty();
        assertThat(lines.get(3).get("millis").isNumber()).isTrue();
        assertThat(run.err()).contains("broken.yaml:1:", "broken YAML");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void junitXmlIsWellFormedWhateverTheNames() throws Exception {
        write("mixed.yaml", MIXED);
        write("markup.yaml", MARKUP);
        write("z.yaml", "");

        Run run = Run.of("check", "--format", "junit", folder);

        Element root = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(run.out())))
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(root::getAttribute))
                .containsExactly("6", "1", "4");
        assertThat(root.getElementsByTagName("failure").item(0).getTextContent())
                .contains("expected: 18");
        assertThat(root.getElementsByTagName("i").getLength()).isZero();
    }

    @Test
    void noTwoTestCasesHaveOneClassAndName() throws IOException {
        String scenario = "\n- {name: a, steps: [{expect: {turn: 1}}]}";
        write("a/cards.yaml", "scenarios:" + scenario);
        write("b/cards.yaml", "scenarios:" + scenario + scenario);
        write("c.yaml", GOOD);
        write("d.yaml", GOOD);

        String xml = Run.of("check", "--format", "junit", folder).out();

        assertThat(xml.lines().filter(line -> line.contains("<testcase")).map(line -> line.split(" file=")[0]))
                .hasSize(5)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "jsonl", "junit"})
    void controlCharactersStayText(String format) throws IOException {
        Run run = Run.of("check", "--format", format, write("markup.yaml", MARKUP));

        assertThat(run.out()).containsIgnoringCase("\\u001b[31m").doesNotContainPattern("[\\p{Cc}\\u202e&&[^\\n]]");
    }

    @Test
    void colourAndProgressAreForTerminals() throws IOException {
        Path file = write("good.yaml", GOOD);

        Run terminal = Run.on(true, Map.of(), "check", file);

        assertThat(terminal.out()).contains("\u001b[32m");
        assertThat(terminal.err()).contains("0 of 1 scenarios").endsWith(" \r");
        assertThat(Run.on(true, Map.of("NO_COLOR", "1"), "check", file).out()).doesNotContain("\u001b");
    }

    @Test
    void namesTagsAndShardsSelect() throws IOException {
        write("a.yaml", GOOD);
        write("b.yaml", MIXED);

        assertThat(names(folder, "--name", "FOREST", "--name", "rig")).containsExactly("a Forest taps", "right");
        assertThat(names(folder, "--tag", "mana")).containsExactly("a Forest taps");
        assertThat(names(folder, "--shard", "1/2")).containsExactly("a Forest taps", "malformed", "right");
        assertThat(names(folder, "--shard", "2/2")).containsExactly("wrong", "unreadable");
        assertThat(Run.of("check", folder, "--shard", "9/9").status()).isZero();
    }

    @Test
    void threadsChangeNoResultAndNoOrder() {
        UnaryOperator<String> results =
                threads -> Run.of("check", "src/test/suites/format", "--format", "jsonl", "--threads", threads)
                        .out()
                        .replaceAll("\"millis\":[^}]*", "");

        assertThat(results.apply("8")).contains("passed").isEqualTo(results.apply("1"));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16, false", "UTF-16LE, false", "windows-1252, false"})
    void aSuiteMeansTheSameHoweverItWasSaved(String charset, boolean marked) throws IOException {
        String text = GOOD.replace("\"Gaea's Cradle\"", "“gaea’s cradle”").replace("\n", "\r\n");
        Path file = folder.resolve("saved.YAML.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset)));
        }

        assertThat(Run.of("check", folder).out()).startsWith("ok    Café");
    }

    @Test
    void rulesComeFromTheSuiteOrTheCommandLineUnlessTheyAreTurnedOff() throws IOException {
        Path rules = write("own.drl", """
                rule "Pebble" ruleflow-group "cards" when Cards() then game.define(card("Pebble", "{0}", "Artifact")); end
                """);
        Path suite = write("own.yaml", """
                rules: [own.drl]
                scenarios: [{name: a, given: {alice: {hand: [Pebble]}}, steps: [{can: {cast: Pebble}}]}]
                """);

        assertThat(Run.of("check", suite).status()).isZero();
        assertThat(Run.of("check", suite, "--rules", rules).status()).isZero();
        assertThat(Run.of("check", suite, "--no-rules").out()).contains("unknown card \"Pebble\"");
        assertThat(Run.of("check", suite, "--no-rules", "--rules", rules).status())
                .isZero();
    }

    @Test
    void aSuiteWithBrokenRulesDoesNotStopTheOthers() throws IOException {
        write("bad.drl", "rule \"Bad\"\n  ruleflow-group \"crads\"\nwhen Cards() then end\n");
        write("a.yaml", "rules: bad.drl\n" + GOOD);
        write("b.yaml", "\nrules: bda.drl\n" + GOOD);
        write("c.yaml", GOOD);

        Run run = Run.of("check", folder);

        assertThat(run.err()).contains("bad.drl:2", "b.yaml:2: no such file", "Did you mean \"bad.drl\"?");
        assertThat(run.out()).endsWith("1 passed; 2 files could not be used\n");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void verboseLogsFiringsToStandardErrorOnly() throws IOException {
        Path file = write("good.yaml", GOOD);

        Run run = Run.of("check", file, "--verbose", "--format", "jsonl");

        assertThat(run.err()).contains(".drl");
        assertThat(run.out().lines()).hasSize(1);
        assertThat(Run.of("check", file).err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chekc                               | check
            check                               | PATH
            check pom.xlm                       | Did you mean "pom.xml"?
            check src/main/java                 | no suites
            check FILE --format yaml            | --format
            check FILE --treads 2               | --threads
            check FILE --threads 0              | Use 1 to
            check FILE --shard 3/2              | from 1 to N
            check FILE --tag mnaa               | Did you mean "mana"?
            check FILE --rules nowhere.drl      | no such file
            check FILE --cards nowhere.json     | no such file
            """)
    void aCommandLineThatCannotBeUsedHasStatusTwo(String line, String message) throws IOException {
        Path file = write("good.yaml", GOOD);

        Run run = Run.of(Arrays.stream(line.split(" ", -1))
                .map(word -> word.equals("FILE") ? file : word)
                .toArray());

        assertThat(run.err()).contains(message).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void theOtherWaysIn() {
        assertThat(Run.of().err()).contains("Usage: manarete", "check");
        assertThat(Run.of("--version").out()).startsWith("manarete ");
        assertThat(Run.of("check", "--help").out()).contains("--shard", "Exit status");
        assertThat(Run.of("generate-completion").out()).contains("complete ", "--no-rules", "jsonl");
        assertThat(Run.of("schema").out()).startsWith("{").contains("\"scenarios\"");
    }
}
