package io.github.manarete.internal.host.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.Game;
import io.github.manarete.Tables;
import io.github.manarete.effect.AdditionalCostKeywords;
import io.github.manarete.effect.CardBuilder;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.KeywordReferences;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keywords belong to a rule base. */
class KeywordRulesTest {
    private static final Rulebook BUILT_IN = new Rulebook(RuleBase.builtIn());
    private static final Glossary GLOSSARY = BUILT_IN.catalogue().compiler().glossary();

    @TempDir
    private Path folder;

    private Rulebook with(String consequence) throws IOException {
        String drl = "rule \"Mine\" ruleflow-group \"cards\"\nwhen Cards()\nthen\n%s\nend".formatted(consequence);
        return BUILT_IN.with(List.of(Files.writeString(folder.resolve("mine.drl"), drl)));
    }

    private static Reading read(Rulebook rules, String text) {
        CardData.Face face = new CardData.Face("Owl", "{W}", "Creature — Bird", text, "1", "1", null, null, null);
        return rules.catalogue().compiler().read(new CardData("Owl", "normal", List.of(face)));
    }

    @Test
    void oneRuleBaseKnowsNothingOfAnothersKeywords() throws IOException {
        Rulebook mine = with("game.defineKeyword(\"Preen\"); game.defineKeyword(\"Prowess\", cantBlock(self()));");

        assertThat(read(mine, "Preen").playable()).isTrue();
        assertThat(read(BUILT_IN, "Preen").playable()).isFalse();
        assertThat(kinds(mine, "Prowess")).hasSize(1).doesNotContain("Triggered");
        assertThat(kinds(BUILT_IN, "Prowess")).containsExactly("Triggered");
        assertThat(kinds(mine, "Undying")).containsExactly("Triggered");
        assertThat(mine.notices()).singleElement().asString().endsWith(":4 replaces the built-in keyword prowess");
    }

    private static Stream<String> kinds(Rulebook rules, String text) {
        return read(rules, text).card().faces().get(0).abilities().stream().map(AbilityDefinition::kind);
    }

    @Test
    void withoutItsDefinitionAKeywordIsRefused() {
        Rulebook rules = new Rulebook(RuleBase.builtIn().withoutFiles(Set.of("rules/keywords/triggers.drl")));

        assertThat(read(rules, "Prowess").playable()).isFalse();
        assertThat(read(rules, "Flying, exalted").playable()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        game.defineKeyword("Preen 2");                                         | is no name for a keyword
        game.defineKeyword("Preen"); game.defineKeyword("Preen");              | the keyword preen is already defined at
        game.defineKeyword("Preen", keyword("flyng"));                         | no rule defines the keyword "flyng"
        game.defineKeywordCounter("prowes");                                   | no rule defines the keyword "prowes"
        game.defineKeyword("Preen", keyword("flying"), cantBlock(self()));     | has the keyword flying among its abilities
        game.defineKeyword("Preen", keyword("totem armor"));                   | is itself only another name
        game.defineKeyword("Preen", continuous("", all(), grant("preen")));    | a static ability that grants it
        game.defineKeyword("Preen", spell(destroy(targeted())));               | in the keyword preen
        """)
    void whatCannotBeMeantIsRefusedWithItsLine(String consequence, String message) {
        assertThatThrownBy(() -> with(consequence))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mine.drl:4", message);
    }

    @Test
    void everyKeywordReadsAsItsDefinitionAndResolvesOnlyOnce() {
        TypeLine creature = TypeLine.of("Creature — Bird");
        assertThat(GLOSSARY.keywords()).hasSizeGreaterThan(80).allSatisfy(keyword -> {
            List<AbilityDefinition> named = GLOSSARY.resolve(List.of(KeywordReferences.to(keyword.name())), creature);
            assertThat(GLOSSARY.resolve(named, creature)).isEqualTo(named);
            assertThat(read(BUILT_IN, keyword.name()).card().faces().get(0).abilities())
                    .extracting(AbilityDefinition::behavior)
                    .isEqualTo(named.stream().map(AbilityDefinition::behavior).toList());
        });
    }

    @Test
    void everyFactoryOfAKeywordGivesWhatDrlDefines() throws ReflectiveOperationException, IOException {
        TypeLine sorcery = TypeLine.of("Sorcery");
        int checked = 0;
        for (String type : Pattern.compile("import static (.*)\\.\\*;")
                .matcher(Files.readString(Path.of("rules/prelude.drl")))
                .results()
                .map(found -> found.group(1))
                .toList()) {
            for (Method factory : Class.forName(type).getMethods()) {
                String id = factory.getName().replace("AsSpell", "");
                for (Glossary.Keyword keyword : GLOSSARY.keywords()) {
                    if (factory.getParameterCount() == 0
                            && keyword.id().replaceAll("[ -]", "").equalsIgnoreCase(id)) {
                        assertThat(GLOSSARY.resolve(abilities(factory.invoke(null)), sorcery))
                                .isEqualTo(keyword.on(sorcery));
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isGreaterThanOrEqualTo(44);
    }

    private static List<AbilityDefinition> abilities(Object made) {
        Stream<?> each = made instanceof List<?> list
                ? list.stream()
                : made instanceof Object[] array ? Stream.of(array) : Stream.of(made);
        return each.map(AbilityDefinition.class::cast).toList();
    }

    @Test
    void aCardThatAHostBuildsHasItsKeywordsInEveryZoneAndAfterSaving() throws IOException {
        CardDefinition card = CardBuilder.card("Flurry", "{R}", "Sorcery")
                .line(AdditionalCostKeywords.storm())
                .build();
        Position empty = Tables.table().position();
        Position position = new Position(
                empty.seats(), empty.turn(), 1, List.of(Position.Placement.of(card, Tables.ANN, Zone.HAND)), List.of());
        try (Game game = Tables.ENGINE.start(position);
                Game loaded = Tables.ENGINE.load(Files.writeString(folder.resolve("game.json"), game.toJson()))) {
            assertThat(Tables.object(loaded.board(), Zone.HAND, "Flurry").abilities())
                    .extracting(ability -> ability.behavior().watches())
                    .containsExactly("Cast");
        }
    }
}
