package io.github.manarete;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A line that DRL gives no behaviour makes its card unsupported. One file holds many cards, to compile it once. */
class IdleLinesTest {
    private static final String RELEASED_SCAFFOLD = """
            // This line does nothing until you put spell(...), activated(...), triggered(...), continuous(...) or
            // replacement(...) in place of byRule(...), or add a rule that matches Ability(key == "Odd Owl/2").
            rule "Odd Owl/2"
                ruleflow-group "cards"
            when
                Cards()
            then
                game.defineLine("Odd Owl/2",
                    byRule("Preen"));
            end
            """;

    @TempDir
    private Path folder;

    private Path owl() throws IOException {
        return Files.writeString(folder.resolve("cards.json"), """
            {"object": "card", "layout": "normal", "name": "Odd Owl", "mana_cost": "{W}", "type_line": "Creature — Bird",
             "oracle_text": "Flying\\nPreen", "power": "1", "toughness": "1"}""");
    }

    private Engine engine(String drl) throws IOException {
        return Engine.builder()
                .cards(owl())
                .rules(Files.writeString(folder.resolve("cards.drl"), drl))
                .build();
    }

    /** Defines the cards "Card 10", "Card 11" and so on, each with one of these lines. */
    private static String cards(List<String> lines) {
        StringBuilder drl = new StringBuilder("rule \"Some cards\" ruleflow-group \"cards\" when Cards() then\n");
        for (int place = 0; place < lines.size(); place++) {
            drl.append("game.define(card(\"%s\", \"\", \"Artifact\").line(%s));\n"
                    .formatted(name(place), lines.get(place)));
        }
        return drl + "end\n";
    }

    private static String name(int place) {
        return "Card " + (10 + place);
    }

    private static String rule(String name, String conditions) {
        return "rule \"%s\" ruleflow-group \"trigger\" when %s then end\n".formatted(name, conditions);
    }

    @Test
    void aScaffoldThatTheReleaseWroteIsUnsupported() throws IOException {
        Engine engine = engine(RELEASED_SCAFFOLD);

        assertThatThrownBy(() -> engine.card("Odd Owl"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Odd Owl/2, which does nothing", "cards.drl:8");
    }

    @Test
    void soIsALineWithNoAbilities() throws IOException {
        Engine engine =
                engine("rule \"Owl\" ruleflow-group \"cards\" when Cards() then game.defineLine(\"Odd Owl/2\"); end");

        assertThatThrownBy(() -> engine.card("Odd Owl")).hasMessageContaining("does nothing");
    }

    @Test
    void aSavedGameStillFindsSuchACard() throws IOException {
        Path drl = Files.writeString(folder.resolve("owl.drl"), RELEASED_SCAFFOLD);
        Catalogue catalogue = new Rulebook(
                        RuleBase.builtIn().with(List.of(drl)), CardSource.gathered(List.of(owl()), false, notice -> {}))
                .catalogue();

        assertThat(catalogue.findSaved("Odd Owl")).isPresent();
    }

    @Test
    void everyWayToWriteNothingIsUnsupported() throws IOException {
        List<String> lines = List.of(
                "byRule(\"no rule has it\")",
                "triggered(\"no rule triggers it\", gainLife(1))",
                "triggered(\"no effect\", entering(self()))",
                "spell()",
                "spell(Effect.of(Effect.of(), Effect.of()))",
                "activated(\"no effect\", cost(\"{1}\"))",
                "continuous(\"no change\", self())",
                "replacement(\"no effect\", entering(self()))",
                "asEnters(\"no effect\")",
                "keyword(\"haste\"), keyword(\"flyng\")");
        Engine engine = engine(cards(lines) + rule("Card 10", "Ability(key == \"Soul Warden/1\", key != \"Shock/1\")"));

        for (int place = 0; place < lines.size(); place++) {
            String name = name(place);
            assertThatThrownBy(() -> engine.card(name), lines.get(place))
                    .hasMessageContaining(name + "/1, which does nothing");
        }
    }

    @Test
    void aRuleMayFindALineInManyWays() throws IOException {
        List<String> conditions = List.of(
                "Ability(key == \"Card 10/1\")",
                "Ability(key in (\"Shock/1\", \"Card 11/1\"))",
                "exists Ability(key matches \".*12/.\")",
                "Ability(controller == 2 && key.endsWith(\"13/1\"))",
                "Ability(definition.text contains \"4th\")",
                "$object : GameObject(name == \"Card 15\") Ability(source == $object.id)",
                "Trigger(source.name == \"Card 16\")",
                "$ability : Ability() eval($ability.key().startsWith(\"Card 17/\"))",
                "$ability : Ability() eval(mine($ability))");
        StringBuilder drl =
                new StringBuilder("function boolean mine(Ability a) { return a.key().equals(\"Card 18/1\"); }\n");
        List<String> lines = new ArrayList<>();
        for (int place = 0; place <= conditions.size(); place++) {
            lines.add("byRule(\"the " + place + "th\")");
        }
        conditions.forEach(condition -> drl.append(rule("Rule " + conditions.indexOf(condition), condition)));
        Engine engine = engine(drl + cards(lines));

        for (int place = 0; place < conditions.size(); place++) {
            assertThat(engine.card(name(place)).name()).isEqualTo(name(place));
        }
        assertThatThrownBy(() -> engine.card(name(conditions.size()))).hasMessageContaining("does nothing");
    }

    @Test
    void keywordsCostsAndAStatedNothingCount() throws IOException {
        List<String> lines = List.of(
                "keyword(\"First strike\"), keyword(\"swampwalk\")",
                "keyword(\"kindle\")",
                "byRule(\"glows\").withKeyword(\"glow\")",
                "activated(\"only its cost\", cost(\"{T}\"))",
                "spell(Effect.NOTHING)");
        Engine engine = engine(cards(lines) + rule("Kindle", "Ability(keyword in (\"kindle\", \"glow\"))"));

        for (int place = 0; place < lines.size(); place++) {
            assertThat(engine.card(name(place)).name()).isEqualTo(name(place));
        }
    }

    @Test
    void anAuthorMaySayThatALineHasNoBehavior() throws IOException {
        Engine engine = engine(RELEASED_SCAFFOLD.replace("byRule(\"Preen\")", "noBehavior(\"Preen\")"));

        assertThat(engine.card("Odd Owl").faces().get(0).abilities()).hasSize(2);
    }

    @Test
    void aRealCardCannotBeItsScaffoldsMadeUpCreature() throws IOException {
        Engine engine = engine("""
                rule "Odd Owl" ruleflow-group "cards" when Cards()
                then
                    game.define(card("Odd Owl", "{1}{W}", "Creature - Human").size(2, 2)
                        .line(triggered("Whenever another creature enters, you gain 1 life.", gainLife(1))));
                end
                """ + rule("Odd Owl: another creature enters", "Ability(key == \"Odd Owl/1\")"));

        assertThatThrownBy(() -> engine.card("Odd Owl")).hasMessageContaining("the made-up text at");
    }
}
