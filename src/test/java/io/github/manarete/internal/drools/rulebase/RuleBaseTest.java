package io.github.manarete.internal.drools.rulebase;

import static io.github.manarete.internal.drools.rulebase.Workshop.notes;
import static io.github.manarete.internal.drools.rulebase.Workshop.rule;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.internal.drools.rulebase.RuleInfo.AbilityKey;
import io.github.manarete.internal.drools.rulebase.fixture.Move;
import io.github.manarete.internal.drools.rulebase.fixture.Piece;
import io.github.manarete.internal.drools.rulebase.fixture.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kie.api.definition.rule.Rule;

class RuleBaseTest {
    private static final Piece BEAR = new Piece("Gaea's Bear/1", "creature", 1, Place.FIELD);

    private Workshop workshop;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        workshop = Workshop.in(folder.resolve("a folder"));
    }

    @Test
    void addsAUsersRulesWithoutChangingTheReceiver() {
        workshop.write("rules/game/a.drl", rule("built in", "Piece()"));
        RuleBase builtIn = workshop.builtIn();
        RuleBase extended = builtIn.with(List.of(workshop.write("mine.drl", rule("mine", "Piece()"))));

        assertThat(notes(extended, BEAR)).containsExactly("built in", "mine");
        assertThat(notes(builtIn, BEAR)).containsExactly("built in");
    }

    @Test
    void matchesRecordsDefaultMethodsAndImportedConstants() {
        RuleBase rules =
                workshop.with(rule("nested", "$p : Piece() Move(object.creature, object.controller == $p.controller)")
                        + rule("constants", "Piece(place == FIELD, controller == ALICE, key != \"FIELD\")")
                        + rule("other constant", "Piece(place == HAND)"));

        assertThat(notes(rules, BEAR, new Move(BEAR, Place.HAND, 0))).containsExactly("nested", "constants");
    }

    @Test
    void describesEachRule() {
        String source = """
                rule "Bear: \\"roars\\" */" @cr("603.2d", "603.10") ruleflow-group "multiply"
                when
                    // key == "not this"
                    Piece(key == "Bear/1", type == "creature")
                    Piece(key in ("Bear/2", "Bear/3"))
                then
                end""";
        workshop.write("rules/cards/bear.drl", "// Grr.\n" + source + "\nquery all Piece() end\n");
        RuleBase rules = workshop.builtIn();

        List<AbilityKey> keys = List.of(
                new AbilityKey("Bear/1", 5, 19), new AbilityKey("Bear/2", 6, 20), new AbilityKey("Bear/3", 6, 30));
        RuleInfo expected = new RuleInfo(
                "Bear: \"roars\" */",
                "multiply",
                List.of("603.2d", "603.10"),
                "rules/cards/bear.drl",
                2,
                true,
                source,
                keys,
                RuleInfo.Role.CARD,
                List.of());
        Rule rule = rules.kieBase().getRule("manarete", expected.name());
        assertThat(rules.rules()).containsExactly(expected);
        assertThat(rules.info(rule)).isEqualTo(expected);
        assertThat(rule.getMetaData()).containsEntry("cr", "603.2d, 603.10");
    }

    @Test
    void takesRulesAndFilesOut() {
        workshop.write("rules/game/a.drl", rule("a1", "Piece()") + rule("a2", "Piece()"));
        workshop.write("rules/game/b.drl", rule("b", "Piece()"));
        RuleBase all = workshop.builtIn();

        assertThat(notes(all.without(rule -> rule.name().equals("a1")), BEAR)).containsExactly("a2", "b");
        assertThat(notes(all.withoutFiles(Set.of("rules/game/a.drl")), BEAR)).containsExactly("b");
        assertThat(notes(all, BEAR)).containsExactly("a1", "a2", "b");
    }

    @Test
    void shufflingChangesTheOrderOfFiringTheSameWayEachTime() {
        List.of("a", "b", "c", "d").forEach(name -> workshop.write("rules/" + name + ".drl", rule(name, "Piece()")));
        RuleBase rules = workshop.builtIn();

        assertThat(notes(rules.shuffled(1), BEAR))
                .containsExactlyInAnyOrder("a", "b", "c", "d")
                .isNotEqualTo(notes(rules, BEAR))
                .isEqualTo(notes(rules.shuffled(1), BEAR));
    }

    @Test
    void aUsersCardMayReuseTheRuleNamesOfTheCardThatItReplaces() {
        String card = "rule \"Bear\" ruleflow-group \"cards\" when then end\n";
        workshop.write("rules/cards/bear.drl", card + rule("roars", "Piece()"));
        RuleBase replaced = workshop.with(card + rule("roars", "Move()")).withoutFiles(Set.of("rules/cards/bear.drl"));

        assertThat(notes(replaced, BEAR)).isEmpty();
        assertThat(notes(replaced, new Move(BEAR, Place.HAND, 0))).containsExactly("roars");
        assertThatThrownBy(() -> workshop.with(rule("roars", "Move()")))
                .hasMessageContaining("mine.drl:1: there is already a rule named \"roars\", at rules/cards/bear.drl:2");
    }

    @Test
    void onlyTheGamesOwnFilesGetTheInternalPrelude() {
        workshop.write("rules/prelude-internal.drl", "import java.util.UUID;");
        workshop.write("rules/game/a.drl", rule("a", "UUID()"));

        assertThatThrownBy(() -> workshop.with(rule("mine", "UUID()")))
                .hasMessageContaining("mine.drl:1:43: unknown type");
        workshop.write("rules/cards/b.drl", rule("b", "UUID()"));
        assertThatThrownBy(workshop::builtIn).hasMessageStartingWith("rules/cards/b.drl:1:40: unknown type \"UUID\"");
    }

    @Test
    void filesThatNameOnePackageShareWhatTheyDeclare() {
        workshop.write(
                "mine/a.drl", "package org.example;\ndeclare Mark n : int end\nfunction int two() { return 2; }");
        workshop.write("mine/b.drl", """
                package org.example;
                rule "marks" ruleflow-group "trigger" when Piece() then insert(new Mark(two())); end
                """ + rule("marked", "Mark(n == 2)"));

        assertThat(notes(workshop.builtIn().with(List.of(workshop.folder().resolve("mine"))), BEAR))
                .containsExactly("marked");
    }

    @Test
    void functionsOfOneNameInTwoFilesStayApart() {
        for (int player = 1; player <= 2; player++) {
            workshop.write(
                    "rules/" + player + ".drl",
                    "function boolean mine(int n) { return n == " + player + "; }\n"
                            + rule("p" + player, "Piece(mine(controller))"));
        }

        assertThat(notes(workshop.builtIn(), BEAR)).containsExactly("p1");
    }

    @Test
    void propertiesAreHashedApartAcrossFiles() {
        for (String value : List.of("creature", "x", "y")) {
            workshop.write("rules/key-" + value + ".drl", rule("key " + value, "Piece(key == \"" + value + "\")"));
            workshop.write("rules/type-" + value + ".drl", rule("type " + value, "Piece(type == \"" + value + "\")"));
        }

        assertThat(notes(workshop.builtIn(), new Piece("x", "creature", 1, Place.HAND)))
                .containsExactly("key x", "type creature");
    }

    @Test
    void readsAFileAsAWordProcessorSavedIt() throws IOException {
        String saved =
                "rule “curly” ruleflow-group “trigger”\r\nwhen\u00a0Piece(key == “Gaea’s Bear/1”)\r\nthen game.note(\"a “word”\"); end\r\n";
        Path file = Files.write(workshop.folder().resolve("CARD.DRL"), saved.getBytes(UTF_16));

        assertThat(notes(workshop.builtIn().with(List.of(file)), BEAR)).containsExactly("a “word”");
    }

    @Test
    void takesEachFileOnceAndSkipsHiddenOnes() {
        Path file = workshop.write("mine/card.drl", rule("mine", "Piece()"));
        workshop.write("mine/._card.drl", "\0\5");
        workshop.write("mine/notes.txt", "not DRL");

        assertThat(notes(workshop.builtIn().with(List.of(file.getParent())).with(List.of(file)), BEAR))
                .containsExactly("mine");
    }

    @Test
    void sessionsOnSeveralThreadsSeeOnlyTheirOwnFacts() {
        RuleBase rules = workshop.with(
                "rule \"r\" ruleflow-group \"trigger\" when $p : Piece() Integer() then game.note($p); end");

        IntStream.range(0, 16).parallel().forEach(player -> {
            Object[] facts = IntStream.range(0, 20_000).boxed().toArray();
            facts[0] = new Piece("", "", player, Place.HAND);
            List<Object> notes = notes(rules, facts);
            assertThat(notes).hasSize(facts.length - 1);
            assertThat(Set.copyOf(notes)).containsExactly(facts[0]);
        });
    }
}
