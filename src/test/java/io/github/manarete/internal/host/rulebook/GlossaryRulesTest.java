package io.github.manarete.internal.host.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.BadInputException;
import io.github.manarete.Engine;
import io.github.manarete.Game;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardType;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.files.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The terms that DRL teaches the compiler. How they play is in the suite {@code keywords/taught.yaml}. */
class GlossaryRulesTest {
    private static final Path DRL = Path.of("src/test/suites/keywords/taught.drl");
    private static final Rulebook BUILT_IN = new Rulebook(RuleBase.builtIn());
    private static final Rulebook TAUGHT = BUILT_IN.with(List.of(DRL));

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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Flying, kindle 2, ebb {1}{U}
            Creatures without kindle can't block.
            Creatures with kindle 2 have skyborn.
            Voidlingcycling {2}
            When this creature enters, choose a creature type other than Voidling.
            When this creature enters, amass Voidlings 2.
            Scorch 1, {T}: Each opponent scorches 2. Focus twice.
            When this creature enters, you may scorch 2. If you do, focus for each Glacier you control.
            When this creature dies, create two tapped Cinder tokens and a Void Spawn token.
            Emberfall — Whenever a Voidling enters, it smolders 1.
            Remove a frost counter from this creature: It gains temper 1—{R} until end of turn.
            """)
    void onlyTheRuleBaseThatWasTaughtReadsIt(String text) {
        assertThat(read(TAUGHT, text).unread()).isEmpty();
        assertThat(read(BUILT_IN, text).playable()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Kindle {2}                                | it is written "kindle N"
            Temper 2                                  | it is written "temper N—[cost]"
            {T}: Scorch.                              | it is written "scorch N"
            {T}: Entomb target player.                | it is written "entomb [permanent]"
            {T}: Target opponent zaps 1.              | only the controller
            {cost}: Draw a card.                      | is no mana symbol
            {T}: Draw a card if its ebb cost was paid. | no cost of casting
            """)
    void aTermInAnotherFormIsRefused(String text, String why) {
        assertThat(read(TAUGHT, text).lines().get(0).why()).contains(why);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            defineKeyword("Preen N", "When ~ enters, frobnicate N.")         | not understood: "frobnicate
            defineKeyword("Preen", "When ~ enters, draw N cards.")           | has N, but its name does not
            defineKeyword("Preen [cost]", "Flying")                          | has [cost], but its text does not
            defineKeyword("Preen N N")                                       | is no name for a keyword
            defineKeyword("Hideaway N")                                      | already has a meaning
            defineKeyword("Preen N", "Other creatures have preen N.")        | a static ability that grants it
            defineKeyword("Preen N", it -> null)                             | its definition failed
            defineKeywordAction("Scry N", draw(1))                           | already has a meaning
            defineKeywordAction("Preen", "Draw a card, then preen.")         | in terms of itself
            defineKeywordAction("Preen", destroy(targeted()))                | in the keyword action preen
            defineKeywordAction("Preen", create(1, "Tresure"))               | Did you mean "Treasure"
            defineAbilityWord("Boast")                                       | already has a meaning
            defineSubtype(CardType.LAND, "Elf")                              | already has a meaning
            defineCounter("flying")                                          | already a keyword counter
            defineCounter("rime"); game.defineCounter("Rime")                | is already defined at
            defineToken("Treasure", "Treasure artifact")                     | already has a meaning
            defineToken("Mote", "1/1 Voidlin creature")                      | 'Voidlin' in the token
            """)
    void whatCannotBeMeantIsRefusedWithItsLine(String call, String message) {
        assertThatThrownBy(() -> with("game." + call + ";"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mine.drl:4", message);
    }

    @Test
    void aDefinitionMayBeInADesignersWords() throws IOException {
        Rulebook mine = with("""
                game.defineKeyword("Plain N", "When ~ comes into play, draw N.\\nT: Gain N life");
                game.defineKeyword("Exact N", "When ~ enters, draw N cards.\\n{T}: You gain N life.");
                game.defineKeywordAction("Zing N", "Deal N dmg to each opp");
                game.defineToken("Pearl", "colorless Pearl artifact", "T, Sac ~: Gain 2 life");""");

        assertThat(behaviors(mine, "Plain 2")).hasSize(2).isEqualTo(behaviors(mine, "Exact 2"));
        assertThat(read(mine, "{T}: Zing 2, then create a Pearl.").unread()).isEmpty();
    }

    private static List<Behavior> behaviors(Rulebook rules, String text) {
        return read(rules, text).lines().get(0).abilities().stream()
                .map(AbilityDefinition::behavior)
                .toList();
    }

    @Test
    void definingABuiltInTermAgainGivesANotice() throws IOException {
        Rulebook mine = with("""
                game.defineKeyword("Bushido N", "{T}: You gain N life.");
                game.defineSubtype(CardType.CREATURE, "Elf");
                game.defineAbilityWord("Landfall");
                game.defineCounter("charge");""");

        assertThat(read(mine, "Bushido 1").lines().get(0).abilities().get(0).kind())
                .isEqualTo("Activated");
        assertThat(mine.catalogue().compiler().glossary().subtypes().of(CardType.CREATURE))
                .doesNotHaveDuplicates();
        assertThat(mine.notices()).hasSize(4).allMatch(notice -> notice.contains("built-in"));
    }

    @Test
    void aSavedGameGoesOnTheSameAndNeedsItsTerms() throws IOException {
        Path cards = Files.writeString(folder.resolve("set.json"), """
                [{"name": "Imp", "layout": "normal", "mana_cost": "{B}", "type_line": "Creature — Voidling",
                  "power": "1", "toughness": "1",
                  "oracle_text": "Glean 1, lofty 1, ebb {B}\\nWhen this creature enters, it smolders 1. Zap 1."}]""");
        Engine engine = Engine.builder().rules(DRL).cards(cards).build();
        String list = "10 Swamp\n10 Imp\n5 Handmade Caller";
        Random random = new Random(1);
        try (Game game = engine.start(1, engine.deck("Ann", list), engine.deck("Ben", list))) {
            for (int step = 0; step < 300 && !game.isOver(); step++) {
                game.answer(game.legalAnswers().random(random.nextLong()));
                if (step % 20 == 0) {
                    try (Game opened = engine.fromJson(game.toJson())) {
                        assertThat(opened.digest()).isEqualTo(game.digest());
                    }
                }
            }
            Engine untaught = Engine.builder().cards(cards).build();
            assertThatThrownBy(() -> untaught.fromJson(game.toJson()))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("Imp");
        }
    }
}
