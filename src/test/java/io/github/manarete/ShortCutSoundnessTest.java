package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Zone;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Indexes, caches and probes give what the rules would, also for unusual DRL. Explaining a game turns them off. */
class ShortCutSoundnessTest {
    private static final String CARDS = """
            rule "Cards" ruleflow-group "cards"
            when Cards()
            then
                game.define(card("Ward", "{0}", "Artifact").line(byRule("no casting: Trinket")));
                game.define(card("Trinket", "{2}", "Artifact"));
                game.define(card("Shy Land", "", "Land")
                    .line(conditional(untrue(thereIs(all(land(), isTapped()))), tapForMana("{C}"))));
                Amount oneOrNone = difference(number(1), numberOf(all(land(), isTapped(), another())));
                game.define(card("Lone Land", "", "Land")
                    .line(activated("{T}: Add {C}, or nothing.", cost("{T}"), addMana(you(), oneOrNone, "{C}"))));

                Amount inHand = numberOf(handOf(you()));
                game.define(card("Last Well", "", "Land").line(activated("{T}: Add {C}{C}, less one a card in hand.",
                        cost("{T}"), addMana(you(), difference(number(2), inHand), "{C}"))));
                game.define(card("Last Favor", "{0}", "Artifact")
                        .line(spellsCostLess(you(), artifact(), cost("{1}").mana(), difference(number(1), inHand))));
                game.define(card("Verdure", "{0}", "Artifact").line(replacement("Green lands make twice as much.",
                    tappingForMana(you(), all(land(), couldProduce(manaTypes("{G}"))), null), manaMultiplied(2))));

                Condition emptyHanded = untrue(thereIs(handOf(you())));
                game.define(card("Last Spring", "", "Land").line(conditional(emptyHanded,
                        continuous("It taps for two.", self(), grant(tapForMana("{C}{C}"))))));
                game.define(card("Rally", "{0}", "Enchantment").line(continuous("Spells from hands have convoke.",
                        cardsIn(Zone.STACK, castFrom(Zone.HAND)), grant("convoke"))));
                game.define(card("Forge", "", "Land")
                        .line(activated("{2}: Gain 1 life.", cost("{2}"), gainLife(1))));
            end
            """;

    @TempDir
    static Path folder;

    /** With the cards and no other rule. */
    private static Engine plain;

    @BeforeAll
    static void build() throws IOException {
        plain = engine("");
    }

    private static Engine engine(String rules) throws IOException {
        return Engine.builder()
                .rules(Files.writeString(folder.resolve("unusual.drl"), CARDS + rules))
                .build();
    }

    private static void expect(Engine engine, boolean castable, String... permanents) {
        expect(
                new Tables(engine).with(ANN, Zone.HAND, "Trinket").with(ANN, Zone.BATTLEFIELD, permanents),
                Action.Cast.class,
                castable);
    }

    private static void expect(Tables table, Class<? extends Action> kind, boolean legal) {
        for (boolean explained : new boolean[] {true, false}) {
            try (Game game = table.start()) {
                if (explained) {
                    game.onExplanation(explanation -> {});
                }
                assertThat(game.legalAnswers().actions().stream().anyMatch(kind::isInstance))
                        .as(explained ? "without short cuts" : "with short cuts")
                        .isEqualTo(legal);
            }
        }
    }

    /** Each has an engine of its own, or one rule would have the session fired for all. */
    @ParameterizedTest
    @ValueSource(strings = {"""
                when Ability(definition.text == "other") CastAttempt() then end
                rule "B" ruleflow-group "forbid"
                when Ability(key == "Soul Warden/1", keyword == "x") CastAttempt() then end
                rule "C" ruleflow-group "forbid" when Ability(definition.key == "Ward/1") $cast : CastAttempt() then
                """, """
                when Ability(key == "Soul Warden/1", keyword == "x") CastAttempt() then end
                rule "B" ruleflow-group "forbid" when Ability(key.toLowerCase() == "ward/1") $cast : CastAttempt() then
                """, """
                when Ability($key : key, $key == "Other" || $key == "Ward/1", $you : controller)
                     $cast : CastAttempt(player == $you) then
                """, """
                when $ward : Ability(key == "Ward/1")
                     $cast : CastAttempt(!(player == $ward.source), $who : player, $who <= $ward.controller) then
                """, """
                when $cast : CastAttempt() accumulate(Ability(key == "Ward/1"); $count : count(1); $count > 0) then
                """, """
                when Ability(key == "Ward/1") $cast : CastAttempt() do[early] Ability(keyword == "banding")
                then
                then[early]
                """, """
                when $ward : Ability() eval($ward.key().equals("Ward/1"))
                     $cast : CastAttempt(card.name == $ward.definition.text.substring(12)) then
                """})
    void aRuleThatCouldMatchIsConsulted(String rule) throws IOException {
        Engine engine = engine("rule \"A\" ruleflow-group \"forbid\"\n" + rule + "game.forbid($cast, \"no\"); end");
        expect(engine, true, "Forest", "Forest", "Ornithopter");
        expect(engine, false, "Forest", "Forest", "Ward");
    }

    @Test
    void tappingOneLandMaySpoilAnother() throws IOException {
        Engine engine = engine("""
                rule "Nothing is activated while something is tapped" ruleflow-group "forbid"
                when Ability(key == "Ward/1") exists Status(tapped) $attempt : ActivationAttempt()
                then game.forbid($attempt, "something is tapped"); end

                rule "One tap is all" ruleflow-group "replace"
                when $warden : Ability(key == "Soul Warden/1") $tap : Tap()
                then game.replace($warden, $tap, tap(all(land()))); end
                """);
        expect(engine, true, "Forest", "Forest");
        expect(engine, false, "Forest", "Forest", "Ward");
        expect(engine, false, "Forest", "Forest", "Soul Warden");
        expect(engine, false, "Shy Land", "Shy Land");
        expect(engine, false, "Lone Land", "Lone Land");
    }

    @Test
    void whatIsFoundInTheMidstOfASearchForManaIsNotKept() {
        expect(plain, true, "Forest", "Verdure");
    }

    /** The card has left the hand by the time that its cost is fixed and paid (601.2a). */
    @Test
    void whatASpellCostsAndWhatPaysForItMayDependOnItsLeavingTheHand() {
        expect(plain, false, "Forest");
        expect(plain, true, "Forest", "Last Favor");
        expect(plain, true, "Last Well");
    }

    @Test
    void aContinuousEffectMayDependOnTheSpellsLeavingTheHand() {
        expect(plain, true, "Last Spring");
        expect(plain, true, "Rally", "Ornithopter", "Ornithopter");
    }

    @Test
    void aUsersRuleMayLetManaBeMadeOnlyOnceSomethingIsAnnounced() throws IOException {
        Engine engine = engine("""
                rule "Mana is only for what is on the stack" ruleflow-group "forbid"
                when $attempt : ActivationAttempt(manaAbility) not StackObject()
                then game.forbid($attempt, "the stack is empty"); end
                """);
        expect(engine, true, "Forest", "Forest");
        expect(
                new Tables(engine).with(ANN, Zone.BATTLEFIELD, "Forest", "Forest", "Forge"),
                Action.Activate.class,
                true);
    }

    @Test
    void anIdleSessionDoesNotKeepItsLastGame() {
        WeakReference<?> heard = playAndClose();
        for (int tries = 0; tries < 5 && heard.get() != null; tries++) {
            System.gc();
        }
        assertThat(heard.get()).isNull();
        expect(plain, true, "Forest", "Forest");
    }

    /** Returns what only the game's listener refers to. */
    private static WeakReference<?> playAndClose() {
        List<Object> heard = new ArrayList<>();
        try (Game game = new Tables(plain)
                .with(ANN, Zone.HAND, "Trinket")
                .with(ANN, Zone.BATTLEFIELD, "Forest", "Forest")
                .start()) {
            game.answer(Tables.cast(game, "Trinket"));
            Tables.resolve(game);
            game.onExplanation(heard::add);
        }
        return new WeakReference<>(heard);
    }

    /** With X as 1 its mana value is 3, and then it costs nothing (202.3e, 601.2f). */
    @Test
    void aLargerXMayCostLess() throws IOException {
        Engine engine = engine("""
                rule "More cards" ruleflow-group "cards" when Cards() then
                    game.define(card("Bauble of X", "{X}{2}", "Artifact"));
                    game.define(card("Patron", "{0}", "Artifact")
                            .line(spellsCostLess(you(), non(manaValueAtMost(2)), cost("{3}").mana(), number(1))));
                end
                """);
        try (Game game = new Tables(engine)
                .with(ANN, Zone.HAND, "Bauble of X")
                .with(ANN, Zone.BATTLEFIELD, "Patron")
                .start()) {
            game.answer(game.legalAnswers().actions().get(1));
            assertThat(game.legalAnswers().numbers()).containsExactly(1);
        }
    }
}
