package io.github.manarete.internal.suite.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.github.manarete.fact.Step;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.model.Answering;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** The JSON Schema says what the reader does. */
class SchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final JsonNode TREE = tree();
    private static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(SuiteSchema.tree());

    private static JsonNode tree() {
        try {
            return JSON.readTree(SchemaTest.class.getResourceAsStream("/io/github/manarete/suite.schema.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<Arguments> maps() {
        return Stream.of(
                Arguments.of("card", Keys.CARD),
                Arguments.of("face", Keys.CARD_FACE),
                Arguments.of("scenario", Keys.SCENARIO),
                Arguments.of("damageDealt", Keys.DAMAGE),
                Arguments.of("start", Keys.START),
                Arguments.of("goto", Keys.GOTO),
                Arguments.of("holdings", Keys.HOLDINGS),
                Arguments.of("entry", Keys.ENTRY),
                Arguments.of("described", Keys.REFERENCE),
                Arguments.of("aim", Keys.AIM),
                Arguments.of("pairing", Keys.PAIRING),
                Arguments.of("manaSource", Keys.MANA_SOURCE),
                Arguments.of("trigger", Keys.TRIGGER),
                Arguments.of("step", Keys.ANY_STEP),
                Arguments.of("can", Keys.ANY_ACTION),
                Arguments.of("cannot", Keys.join(Keys.ANY_ACTION, List.of("because"))),
                Arguments.of("answer", Keys.ANY_ANSWER),
                Arguments.of("expect", Keys.EXPECT),
                Arguments.of("playerExpectation", Keys.EXPECT_PLAYER),
                Arguments.of("description", Keys.DESCRIPTION));
    }

    @ParameterizedTest
    @MethodSource("maps")
    void hasTheReadersKeys(String definition, List<String> keys) {
        assertThat(TREE.at("/definitions/" + definition + "/properties").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrderElementsOf(keys);
    }

    @Test
    void hasTheReadersSuiteKeysAndWords() {
        assertThat(TREE.get("properties").fieldNames()).toIterable().containsExactlyElementsOf(Keys.SUITE);
        assertThat(TREE.at("/definitions/stepName/enum"))
                .extracting(JsonNode::asText)
                .containsExactlyElementsOf(
                        Arrays.stream(Step.values()).map(Step::word).toList());
        assertThat(TREE.at("/definitions/scenario/properties/answering/enum"))
                .extracting(word -> Answering.valueOf(word.asText().toUpperCase(Locale.ROOT)))
                .containsExactly(Answering.values());
    }

    @Test
    void acceptsASuiteWithEveryKey() {
        assertThat(faults(ReaderTest.EVERY_KEY)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{name: a, steps: [{cast: Shock, target: bob}]}",
                "{name: a, steps: [{cast: Shock, play: Forest}]}",
                "{name: a, steps: [{goto: main}]}",
                "{name: a, steps: [{expect: {alice: {life: many}}}]}",
                "{name: a, given: {alice: {pool: GX}}}",
                "{name: a, steps: [{CAST: Shock, Play: Forest}]}",
                "{name: a, steps: [{GOTO: main}]}",
                "{steps: []}"
            })
    void refusesWhatTheReaderRefuses(String scenario) {
        String suite = "scenarios: [" + scenario + "]";
        assertThat(faults(suite)).isNotEmpty();
        assertThatThrownBy(() -> ReaderTest.first(suite)).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{name: a, given: {alice: null, bob: {battlefield: Forest}}, steps: {expect: {turn: 1}}}",
                "{Name: 1.5, STEPS: [{Cast: Shock, By: Bob}, {GoTo: END}, {resolve: All}]}",
                "{name: a, note: ~, tags: 7, start: null, seed: '3', given: {alice: {life: null, pool: [G, g], hand: }}}",
                "{name: a, steps: [{attack: null, answers: [{may: 'YES'}, {choose: 3}, {choose: true}]}]}",
                "{name: a, steps: {cannot: {cast: Shock, targets: null, because: null}}}"
            })
    void acceptsWhatTheReaderAccepts(String scenario) {
        String suite = "cards: {name: Cub, type_line: Creature, loyalty: null}\nScenarios: [" + scenario + "]";
        assertThat(ReaderTest.first(suite).name()).isNotEmpty();
        assertThat(faults(suite)).isEmpty();
    }

    private static Set<?> faults(String yaml) {
        Object suite =
                new Load(LoadSettings.builder().setSchema(new CoreSchema()).build()).loadFromString(yaml);
        return SCHEMA.validate(JSON.valueToTree(suite));
    }
}
